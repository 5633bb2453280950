/* int86 and its kin. A far pointer's offset is its place in a small table, since ours do not fit in 16 bits. */

static const void *far_pointers[16];
union REGS __bgi_registers;

unsigned __bgi_offset(const void *pointer)
{
    static unsigned next;
    far_pointers[next = (next + 1) % 16] = pointer;
    return next;
}

static int interrupt_with(int number, const union REGS *in, union REGS *out)
{
    word registers[] = {in->x.ax, in->x.bx, in->x.cx, in->x.dx};
    const unsigned *wide_masks = number == 0x33 && in->x.ax == 9 && in->x.dx < 16 ? far_pointers[in->x.dx] : NULL;
    uint16_t masks[32];
    for (int i = 0; wide_masks && i < 32; i++)
        masks[i] = wide_masks[i];
    *out = *in;
    out->x.flags = call_interrupt(number, registers, wide_masks ? masks : NULL);
    out->x.ax = registers[0], out->x.bx = registers[1], out->x.cx = registers[2], out->x.dx = registers[3], out->x.cflag = 0;
    return (int16_t)out->x.ax;
}

LIBRARY int int86(int number, union REGS *in, union REGS *out) { return ENTER, interrupt_with(number, in, out); }
LIBRARY int int86x(int number, union REGS *in, union REGS *out, struct SREGS *segments) { return ENTER, interrupt_with(number, in, out); }
LIBRARY int intdos(union REGS *in, union REGS *out) { return ENTER, interrupt_with(0x21, in, out); }
LIBRARY void geninterrupt(int number) { ENTER, interrupt_with(number, &__bgi_registers, &__bgi_registers); }
LIBRARY void segread(struct SREGS *segments) { memset(segments, 0, sizeof *segments); }

LIBRARY void intr(int number, struct REGPACK *pack)
{
    union REGS r = {{pack->r_ax, pack->r_bx, pack->r_cx, pack->r_dx}};
    ENTER, interrupt_with(number, &r, &r);
    pack->r_ax = r.x.ax, pack->r_bx = r.x.bx, pack->r_cx = r.x.cx, pack->r_dx = r.x.dx, pack->r_flags = r.x.flags;
}
