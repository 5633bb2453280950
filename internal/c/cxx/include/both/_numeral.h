// Takes the text of a floating-point number from a streambuf, as far as it can be one.

class __numeral {
public:
    char text[80]; // a longer number is not complete
    int isComplete;
    int next; // the character after it, which is still in the streambuf

    __numeral(streambuf *buffer) {
        source = buffer;
        length = 0;
        next = source->sgetc();

        takeEither('+', '-');
        int digits = takeDigits();
        if (takeEither('.', '.'))
            digits += takeDigits();
        if (digits > 0 && takeEither('e', 'E')) {
            takeEither('+', '-');
            digits = takeDigits();
        }
        isComplete = digits > 0 && length < sizeof text - 1;
        text[length] = 0;
    }

private:
    void take() {
        if (length < sizeof text - 1)
            text[length++] = next;
        next = source->snextc();
    }

    int takeEither(char one, char other) {
        if (next != one && next != other)
            return 0;
        take();
        return 1;
    }

    // takeDigits returns 1 if there are any.
    int takeDigits() {
        int found = 0;
        while (next >= '0' && next <= '9') {
            take();
            found = 1;
        }
        return found;
    }

    streambuf *source;
    unsigned length;
};
