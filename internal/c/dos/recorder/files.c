/* The way to the host, for client.c: two files in a folder that DOSBox shares with it. */

typedef long word;
static word place; /* Turbo C has no table of lines to look it up in */

#define REWIND_AFTER 0x800000L
#define HALT() __emit__(0xfb, 0xf4) /* until the timer's next tick */
#define PATIENT_TRIES 30000

static int requests = -1, replies = -1, reply_file, stopping;
static long written, reply_offset;
static char unsent[4096];
static unsigned unsent_size;

static unsigned replies_read;

static void stop_program(void);
static void obey(word *order);

static void flush_bytes(void)
{
    _write(requests, unsent, unsent_size);
    unsent_size = 0;
    lseek(requests, 0L, SEEK_CUR); /* DOSBox keeps what is written until a seek */
}

static void put_bytes(const void *data, unsigned size)
{
    written += size;
    if (size > sizeof unsent - unsent_size)
        flush_bytes();
    if (size > sizeof unsent) {
        _write(requests, (void *)data, size);
    } else if (size > 0) {
        memcpy(unsent + unsent_size, data, size);
        unsent_size += size;
    }
}

/* The host stops a run by giving a reply whose first word is this. */
#define STOP 0x504f5453L

static void get_bytes(void *data, word size)
{
    unsigned tries = 0;
    while (size > 0 && (lseek(replies, reply_offset, SEEK_SET), _read(replies, data, (unsigned)size)) != size)
        if (tries < PATIENT_TRIES)
            tries++;
        else
            HALT();
    reply_offset += size;
}

#define GET_HEAD(head) get_head(head)

/* Orders, whose second word is negative, may come before the head of a reply. */
static void get_head(void *head)
{
    word words[5];
    for (;;) {
        get_bytes(words, (word)sizeof words);
        if (words[0] == STOP)
            stop_program();
        if (words[1] >= 0)
            break;
        obey(words);
    }
    memcpy(head, words, sizeof words);
    replies_read++;
}

/* Replies come in two files by turns, so that the host can empty the one that is not being read. */
static void open_files(int number)
{
    _close(replies);
    replies = _open((reply_file = number) ? "T:\\REPLY1" : "T:\\REPLY0", O_RDONLY);
    if (requests < 0)
        requests = _open("T:\\REQUESTS", O_WRONLY);
    lseek(requests, 0L, SEEK_SET);
    written = reply_offset = 0;
}

static long size_of(char *name)
{
    int file = _open(name, O_RDONLY);
    long size = lseek(file, 0L, SEEK_END);
    _close(file);
    return size;
}

/* await_job tells the host that one more job is done, and waits until it has written the next. */
static void await_job(void)
{
    int done = _open("T:\\DONE", O_WRONLY);
    long count = lseek(done, 0L, SEEK_END) + 1;
    unsigned tries = 0;
    _write(done, ".", 1);
    _close(done);
    while (size_of("T:\\ORDERED") < count)
        if (tries < PATIENT_TRIES / 10)
            tries++;
        else
            HALT();
}
