/* The variables of graphics.h, conio.h and dos.h. */
int directvideo = 1, _wscroll = 1;
unsigned __bgi_registers[10];

int ATT_driver_far[1], CGA_driver_far[1], EGAVGA_driver_far[1], Herc_driver_far[1];
int IBM8514_driver_far[1], PC3270_driver_far[1];
int gothic_font_far[1], sansserif_font_far[1], small_font_far[1], triplex_font_far[1];

unsigned char _osmajor = 5, _osminor = 0;
unsigned _version = 5, _osversion = 5, _psp = 0x193;
#if __TURBOC__ > 0x0200
int _8087 = 3;
#else
int _8087 = 0;
#endif
