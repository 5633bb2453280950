/* Reads what the video card shows, and sends what has changed. */

#define ROW_BYTES 80
#define ROW_WORDS (ROW_BYTES / 4)
#define MOST_ROWS 480
#define FONT_BYTES (256 * 32)

#define ATTRIBUTE_PORT 0x3c0
#define SEQUENCER_PORT 0x3c4
#define DAC_READ_PORT 0x3c7
#define DAC_WRITE_PORT 0x3c8
#define DAC_DATA_PORT 0x3c9
#define GRAPHICS_PORT 0x3ce
#define CRTC_PORT 0x3d4
#define STATUS_PORT 0x3da

/* Reading the card at each of a move's 600 polls would be far too slow. Whatever changes one of its parts must first
   pick a register there. So each is left at one that nobody uses, and has not changed while that is still picked. */
#define UNUSED_GRAPHICS_REGISTER 0x0f
#define UNUSED_CRTC_REGISTER 0x1f
#define UNUSED_ATTRIBUTE_REGISTER 0x3f
#define UNUSED_DAC_ENTRY 0xff
#define DAC_IS_READ 3

static char *planes[4];     /* as last sent; in text mode the first has the cells */
static int is_graphics, lines, glyph_height, text_bytes;
static unsigned start;      /* of the picture in the card's memory */
static int dac_entry;       /* at which the DAC was left */
static char mode_was_set, font_was_loaded, is_new;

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

static unsigned read_register(int port, int index)
{
    outportb(port, index);
    return inportb(port + 1);
}

/* swap_register sets a register, and returns what it had. */
static int swap_register(int port, int index, int value)
{
    int old = read_register(port, index);
    outportb(port + 1, value);
    return old;
}

static unsigned read_crtc_address(int index)
{
    unsigned high = read_register(CRTC_PORT, index);
    return high << 8 | read_register(CRTC_PORT, index + 1);
}

static int read_attribute_register(int index)
{
    int value;
    value = inportb(STATUS_PORT); /* makes the next byte an index */
    outportb(ATTRIBUTE_PORT, index | 0x20);
    value = inportb(ATTRIBUTE_PORT + 1);
    return value;
}

static int colors_were_touched(void)
{
    return inportb(ATTRIBUTE_PORT) != UNUSED_ATTRIBUTE_REGISTER
        || inportb(DAC_READ_PORT) != DAC_IS_READ || inportb(DAC_WRITE_PORT) != dac_entry;
}

static void send_colors(void)
{
    static struct { char levels[16][3], bright_paper; } sent, now;
    int i, j;
    if (!is_new && !colors_were_touched())
        return;
    /* A program that is in the middle of writing the DAC must be able to go on. */
    if (inportb(DAC_READ_PORT) == DAC_IS_READ)
        dac_entry = UNUSED_DAC_ENTRY;
    else
        dac_entry = inportb(DAC_WRITE_PORT);
    for (i = 0; i < 16; i++) {
        j = read_attribute_register(i) & 63;
        outportb(DAC_READ_PORT, j);
        for (j = 0; j < 3; j++)
            now.levels[i][j] = inportb(DAC_DATA_PORT);
    }
    now.bright_paper = !(read_attribute_register(0x10) & 8);
    outportb(DAC_READ_PORT, dac_entry - 1); /* which is also where writing goes on */
    read_attribute_register(UNUSED_ATTRIBUTE_REGISTER);
    j = inportb(STATUS_PORT);
    if (is_new || memcmp(&now, &sent, sizeof now) != 0)
        send(CALL_video_palette, (word)now.bright_paper, 0L, 0L, now.levels, sizeof now.levels);
    sent = now;
}

static void send_plane(int plane)
{
    char *video = MK_FP(0xa000, start), *copy = planes[plane];
    unsigned first, end = 0, tail;
    while (end < lines) {
        tail = differing_tail(video + end * ROW_BYTES, copy + end * ROW_BYTES, (lines - end) * ROW_WORDS);
        if (tail == 0)
            return;
        end = first = lines - (tail + ROW_WORDS - 1) / ROW_WORDS;
        do {
            memcpy(copy + end * ROW_BYTES, video + end * ROW_BYTES, ROW_BYTES);
            end++;
        } while (end < lines && differing_tail(video + end * ROW_BYTES, copy + end * ROW_BYTES, ROW_WORDS));
        send(CALL_video_plane, (word)plane, (word)first, 0L, copy + first * ROW_BYTES, (end - first) * ROW_BYTES);
    }
}

static void send_graphics(int has_moved)
{
    int plane, read_plane, read_mode;
    if (inportb(GRAPHICS_PORT) == UNUSED_GRAPHICS_REGISTER && !is_new && !has_moved)
        return;
    /* This says that something was drawn, even if no pixel has changed. */
    send(CALL_video_plane, 0L, 0L, 0L, planes[0], ROW_BYTES);
    read_plane = read_register(GRAPHICS_PORT, 4);
    read_mode = swap_register(GRAPHICS_PORT, 5, 0);
    for (plane = 0; plane < 4; plane++) {
        swap_register(GRAPHICS_PORT, 4, plane);
        send_plane(plane);
    }
    swap_register(GRAPHICS_PORT, 4, read_plane);
    swap_register(GRAPHICS_PORT, 5, read_mode);
    outportb(GRAPHICS_PORT, UNUSED_GRAPHICS_REGISTER);
}

/* send_font reads the glyphs from plane 2, which text mode hides. */
static void send_font(void)
{
    int addressing = swap_register(SEQUENCER_PORT, 4, 6);
    int read_plane = swap_register(GRAPHICS_PORT, 4, 2);
    int read_mode = swap_register(GRAPHICS_PORT, 5, 0);
    int mapping = swap_register(GRAPHICS_PORT, 6, 4);
    memcpy(planes[1], MK_FP(0xa000, 0), FONT_BYTES);
    swap_register(GRAPHICS_PORT, 6, mapping);
    swap_register(GRAPHICS_PORT, 5, read_mode);
    swap_register(GRAPHICS_PORT, 4, read_plane);
    swap_register(SEQUENCER_PORT, 4, addressing);
    send(CALL_video_font, (word)glyph_height, 0L, 0L, planes[1], FONT_BYTES);
}

/* Whatever prints also sets the cursor. Sending that says so, even if no cell has changed. */
static void send_text_layout(void)
{
    unsigned cell = read_crtc_address(0x0e) - start, shape = read_crtc_address(0x0a);
    int height = (read_register(CRTC_PORT, 9) & 31) + 1;
    if (height != glyph_height || font_was_loaded) {
        glyph_height = height;
        send_font();
        is_new = 1;
    }
    text_bytes = peek(0x40, 0x4a) * 2 * (lines / (height < 8 ? 8 : height));
    send(CALL_video_cursor, (word)cell, (word)(shape >> 8), (word)(shape & 0xff), 0, 0);
}

static void send_cells(void)
{
    char *video = MK_FP(0xb800, 2 * start & 0x7fff);
    if (is_new || differing_tail(video, planes[0], text_bytes / 4))
        send(CALL_video_cells, 0L, 0L, 0L, memcpy(planes[0], video, text_bytes), text_bytes);
}

static void send_mode(void)
{
    int mode = peekb(0x40, 0x49), overflow = read_register(CRTC_PORT, 7), plane;
    lines = read_register(CRTC_PORT, 0x12) + (overflow & 2) * 128 + 1;
    if (read_register(CRTC_PORT, 9) & 0x80 || mode == 0x0e) /* each line is shown twice */
        lines /= 2;
    if (lines > MOST_ROWS)
        lines = MOST_ROWS;
    is_graphics = mode > 3;
    glyph_height = lines / 25;
    send(CALL_video_mode, (word)mode, (word)lines, 0L, 0, 0);
    for (plane = 0; plane < 4; plane++)
        memset(planes[plane], 0, (unsigned)MOST_ROWS * ROW_BYTES);
}

static void send_screen(void)
{
    int crtc_was_touched = inportb(CRTC_PORT) != UNUSED_CRTC_REGISTER || mode_was_set || font_was_loaded;
    unsigned old_start = start;
    if (written > REWIND_AFTER) {
        ask(request(CALL_rewind, 0L, 0L, 0L, 0L), 0, 0);
        open_files(!reply_file);
    }
    is_new = mode_was_set;
    if (is_new)
        send_mode();
    if (crtc_was_touched) {
        start = read_crtc_address(0x0c);
        if (!is_graphics)
            send_text_layout();
        outportb(CRTC_PORT, UNUSED_CRTC_REGISTER);
    }
    if (is_graphics)
        send_graphics(start != old_start);
    else
        send_cells();
    send_colors();
    mode_was_set = font_was_loaded = 0;
}

static void interrupt before_mode_is_set(void)
{
    int mode = _AL & 0x7f;
    if (mode >= 0x08 && mode <= 0x0c || mode >= 0x14 && mode <= 0x53) /* the BIOS has no such mode */
        return;
    send_screen();
    mode_was_set = 1;
    font_was_loaded = 0;
}

/* reset_video undoes what an earlier program has left in the same DOSBox. */
static void reset_video(void)
{
    _BL = 0x30; /* text has 400 lines */
    _AX = 0x1202;
    geninterrupt(0x10);
    _write(1, "\r\033[0m", 5); /* the first ends an escape that was left open */
    _AX = 3;
    geninterrupt(0x10);
    _write(1, "\033[s", 3);
}

/* hook_video puts a few instructions before the video BIOS, which C cannot jump to with the registers intact. */
static void hook_video(void)
{
    static unsigned char code[] = {
        0x9c, 0x80, 0xfc, 0, 0x75, 2,                   /* pushf; if AH is 0, */
        0xcd, MODE_INTERRUPT,                           /* call before_mode_is_set */
        0x80, 0xfc, 0x11, 0x75, 6,                      /* if AH is 11h, */
        0x2e, 0xc6, 0x06, 0, 0, 1,                      /* font_was_loaded = 1 */
        0x9d, 0xea, 0, 0, 0, 0                          /* popf; jump to the BIOS */
    };
    int plane;
    for (plane = 0; plane < 4; plane++)
        planes[plane] = farmalloc((long)MOST_ROWS * ROW_BYTES);
    reset_video();
    mode_was_set = 1;
    *(unsigned *)(code + 16) = FP_OFF(&font_was_loaded);
    *(long *)(code + 21) = (long)getvect(0x10);
    setvect(MODE_INTERRUPT, before_mode_is_set);
    setvect(0x10, (void interrupt (*)())code);
}
