/* The calls of graphics.h that pass more than numbers. */

void __bgi_initgraph(int line, int *driver, int *mode)
{
    enum { DETECT = 0, VGA = 9, VGAHI = 2 };
    if (*driver == DETECT) {
        *driver = VGA;
        *mode = VGAHI;
    }
    __bgi_tell("initgraph", line, *driver, *mode, 0, 0, 0, 0);
}

void __bgi_text(const char *name, int line, int x, int y, const void *text)
{
    post(name, (struct request){.line = line, .args = {x, y}, .size = text_size(text)}, text);
}

int __bgi_measure(const char *name, int line, const void *text)
{
    return ask(name, (struct request){.line = line, .size = text_size(text)}, text, NULL).values[0];
}

void __bgi_poly(const char *name, int line, int count, const void *points)
{
    int point_size = 2 * sizeof(int);
    int size = count > 0 && count <= MAX_DATA / point_size ? count * point_size : 0;
    post(name, (struct request){.line = line, .args = {count}, .size = size}, points);
}

void __bgi_gettextsettings(int line, void *settings)
{
    struct reply reply = ask("gettextsettings", (struct request){.line = line}, NULL, NULL);
    memcpy(settings, reply.values, 5 * sizeof(int));
}

void __bgi_getimage(int line, int left, int top, int right, int bottom, void *bitmap)
{
    ask("getimage", (struct request){.line = line, .args = {left, top, right, bottom}}, NULL, bitmap);
}

void __bgi_putimage(int line, int left, int top, const void *bitmap, int op)
{
    uint16_t last[2]; /* column and row */
    int64_t size;
    memcpy(last, bitmap, sizeof last);
    size = 6 + 4 * (int64_t)(last[0] / 8 + 1) * (last[1] + 1);
    post("putimage", (struct request){.line = line, .args = {left, top, op}, .size = size <= MAX_DATA ? size : 0}, bitmap);
}

char *__bgi_grapherrormsg(int line, int code)
{
    static char message[80];
    message[ask("grapherrormsg", (struct request){.line = line, .args = {code}}, NULL, message).size] = 0;
    return message;
}
