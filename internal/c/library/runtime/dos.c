/* The interrupts, which today's programs call for the mouse. */

LIBRARY int int86(int number, union REGS *in, union REGS *out)
{
    word registers[] = {in->x.ax, in->x.bx, in->x.cx, in->x.dx};
    ENTER;
    *out = *in;
    out->x.flags = call_interrupt(number, registers, NULL);
    out->x.ax = registers[0];
    out->x.bx = registers[1];
    out->x.cx = registers[2];
    out->x.dx = registers[3];
    out->x.cflag = 0;
    return (int16_t)out->x.ax;
}
