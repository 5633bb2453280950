struct timeb {
    long time;
    short millitm, timezone, dstflag;
};
