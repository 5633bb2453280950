typedef struct __jmp_buf { unsigned __words[10]; } jmp_buf[1];
