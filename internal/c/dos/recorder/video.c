/* Reads the screen from the video card, and sends what has changed. */

#define ROW_BYTES 80
#define ROWS 480
#define TEXT_BYTES (80 * 25 * 2)
#define GRAPHICS_PORT 0x3ce
#define UNUSED_REGISTER 15

static char *planes[4], cells[TEXT_BYTES], palette[16][3];
static word cursor;
static int mode, mode_was_set, is_new;
static char bios_was_called;

/* differing_tail returns how many of some 32-bit words are left from the first that differs on. */
static unsigned differing_tail(const void *a, const void *b, unsigned words)
{
    _CX = words;
    __emit__(0x1e, 0x56, 0x57);             /* push ds, si, di */
    __emit__(0xc5, 0x76, 6, 0xc4, 0x7e, 10); /* lds si, a; les di, b */
    __emit__(0xfc, 0xf3, 0x66, 0xa7);       /* cld; repe cmpsd */
    __emit__(0x74, 1, 0x41);                /* if they differ, inc cx */
    __emit__(0x5f, 0x5e, 0x1f);             /* pop di, si, ds */
    return _CX;
}

static void send(int call, word a, word b, word c, const void *data, unsigned size)
{
    struct request *r = request(call, a, b, c, 0L);
    r->size = size;
    notify(r, data);
}

static void send_plane(int plane)
{
    char *video = MK_FP(0xa000, 0), *copy = planes[plane];
    unsigned first, end = 0, tail;
    while (end < ROWS && (tail = differing_tail(video + end * ROW_BYTES, copy + end * ROW_BYTES, (ROWS - end) * (ROW_BYTES / 4))) != 0) {
        end = first = ROWS - (tail + ROW_BYTES / 4 - 1) / (ROW_BYTES / 4);
        do
            memcpy(copy + end * ROW_BYTES, video + end * ROW_BYTES, ROW_BYTES);
        while (++end < ROWS && differing_tail(video + end * ROW_BYTES, copy + end * ROW_BYTES, ROW_BYTES / 4));
        send(CALL_video_plane, (word)plane, (word)first, 0L, copy + first * ROW_BYTES, (end - first) * ROW_BYTES);
    }
}

static int graphics_register(int index)
{
    outportb(GRAPHICS_PORT, index);
    return inportb(GRAPHICS_PORT + 1);
}

static void send_palette(void)
{
    char levels[16][3];
    int i, j;
    for (i = 0; i < 16; i++) {
        j = inportb(0x3da); /* makes the next byte an index */
        outportb(0x3c0, i | 0x20);
        j = inportb(0x3c1) & 63;
        outportb(0x3c7, j);
        for (j = 0; j < 3; j++)
            levels[i][j] = inportb(0x3c9);
    }
    j = inportb(0x3da);
    if (is_new || memcmp(levels, palette, sizeof palette) != 0)
        send(CALL_video_palette, 0L, 0L, 0L, memcpy(palette, levels, sizeof palette), sizeof palette);
}

/* Reading all pixels at each of a move's 600 polls would be far too slow. Whatever draws must first pick a
   register of the graphics controller, so nothing has drawn while the one picked here is still picked. */
static void send_graphics(void)
{
    int plane, read_plane, read_mode;
    if (inportb(GRAPHICS_PORT) == UNUSED_REGISTER && !bios_was_called)
        return;
    send(CALL_video_plane, 0L, 0L, 0L, planes[0], ROW_BYTES); /* says that something was drawn, even if no pixel has changed */
    read_plane = graphics_register(4), read_mode = graphics_register(5);
    outport(GRAPHICS_PORT, 5);
    for (plane = 0; plane < 4; plane++) {
        outport(GRAPHICS_PORT, plane << 8 | 4);
        send_plane(plane);
    }
    outport(GRAPHICS_PORT, read_plane << 8 | 4);
    outport(GRAPHICS_PORT, read_mode << 8 | 5);
    outportb(GRAPHICS_PORT, UNUSED_REGISTER);
    send_palette();
}

static void send_text(void)
{
    char *video = MK_FP(0xb800, 0);
    unsigned char *bios = MK_FP(0x40, 0), first_line = bios[0x61];
    word shown = !(first_line & 0x20) && first_line <= bios[0x60], now = shown << 16 | *(unsigned *)(bios + 0x50);
    if (is_new || differing_tail(video, cells, TEXT_BYTES / 4))
        send(CALL_video_cells, 0L, 0L, 0L, memcpy(cells, video, TEXT_BYTES), TEXT_BYTES);
    if (is_new || now != cursor)
        send(CALL_video_cursor, (word)bios[0x50], (word)bios[0x51], shown, 0, 0);
    cursor = now;
}

static void send_screen(void)
{
    int plane;
    if (written > REWIND_AFTER) {
        ask(request(CALL_rewind, 0L, 0L, 0L, 0L), 0, 0);
        open_files(!reply_file);
    }
    if ((is_new = mode_was_set) != 0) {
        send(CALL_video_mode, (word)(mode = peekb(0x40, 0x49)), 0L, 0L, 0, 0);
        for (plane = 0; plane < 4; plane++)
            memset(planes[plane], 0, (unsigned)ROWS * ROW_BYTES);
    }
    if (mode == 0x12)
        send_graphics();
    else
        send_text();
    mode_was_set = bios_was_called = 0;
}

static void interrupt before_mode_is_set(void)
{
    send_screen();
    mode_was_set = 1;
}

/* hook_video puts a few instructions before the video BIOS, which C cannot jump to with the registers intact. */
static void hook_video(void)
{
    static unsigned char code[] = {
        0x9c, 0x80, 0xfc, 0, 0x75, 2, 0xcd, 0x61, /* pushf; if AH is 0, int 61h */
        0x2e, 0xc6, 0x06, 0, 0, 1,                /* bios_was_called = 1 */
        0x9d, 0xea, 0, 0, 0, 0                    /* popf; jump to the BIOS */
    };
    int plane;
    for (plane = 0; plane < 4; plane++)
        planes[plane] = farmalloc((long)ROWS * ROW_BYTES);
    _AX = 3;
    geninterrupt(0x10);
    mode_was_set = 1;
    *(unsigned *)(code + 11) = FP_OFF(&bios_was_called);
    *(long *)(code + 16) = (long)getvect(0x10);
    setvect(0x61, before_mode_is_set);
    setvect(0x10, (void interrupt (*)())code);
}
