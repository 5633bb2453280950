/* A round trip for each getpixel is slower than DOS was. So a program that reads
   many pixels gets a copy of the screen, which is good until it sends anything but a putpixel. */

#define READS_WORTH_A_COPY 16

static struct {
    struct viewporttype view;
    unsigned char pixels[480][640];
} screen_copy;
static word quiet_since = -1; /* the count of requests after the last getpixel or putpixel */
static int pixels_read;       /* since any other request */

static void note_other_requests(void)
{
    if (quiet_since != requests_sent)
        pixels_read = 0;
}

static unsigned char *copied_pixel(int x, int y)
{
    x = (int16_t)x + screen_copy.view.left, y = (int16_t)y + screen_copy.view.top;
    return pixels_read > READS_WORTH_A_COPY && x >= 0 && x < 640 && y >= 0 && y < 480 ? &screen_copy.pixels[y][x] : NULL;
}

static unsigned get_pixel(int x, int y, unsigned (*remote)(int, int))
{
    unsigned char *pixel;
    unsigned color;
    note_other_requests();
    if (pixels_read <= READS_WORTH_A_COPY && pixels_read++ == READS_WORTH_A_COPY)
        __bgi_read_pixels(&screen_copy);
    pixel = copied_pixel(x, y);
    color = pixel ? *pixel : remote(x, y);
    quiet_since = requests_sent;
    return color;
}

static void put_pixel(int x, int y, int color, void (*remote)(int, int, int))
{
    const struct viewporttype *view = &screen_copy.view;
    unsigned char *pixel;
    note_other_requests();
    pixel = copied_pixel(x, y);
    if (pixel && (!view->clip || (x >= 0 && x <= view->right - view->left && y >= 0 && y <= view->bottom - view->top)))
        *pixel = color & 15;
    remote(x, y, color);
    quiet_since = requests_sent;
}
