/* The variables of graphics.h and conio.h, and those of dos.h that no other header has. */
int directvideo = 1, _wscroll = 1;
unsigned __bgi_registers[12];

int ATT_driver_far[1], CGA_driver_far[1], EGAVGA_driver_far[1], Herc_driver_far[1];
int IBM8514_driver_far[1], PC3270_driver_far[1];
int gothic_font_far[1], sansserif_font_far[1], small_font_far[1], triplex_font_far[1];

unsigned _osversion = 5;
#if __TURBOC__ > 0x0200
int _8087 = 3;
#else
int _8087 = 0;
#endif
