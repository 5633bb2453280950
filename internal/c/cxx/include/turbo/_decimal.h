// The text of a floating-point number as Turbo C++'s streams make it, which is not as printf does.
// The precision counts the digits after the point in every notation, and 0 means 6.
// It needs math.h, stdio.h and stdlib.h.

class __decimal {
public:
    enum { mostDigits = 60, mostRounded = 19 };

    char text[2 * mostDigits + 10];
    int length, signLength;

    __decimal(long double number, long format, int precision) {
        if (precision <= 0)
            precision = 6;
        if (precision > mostDigits)
            precision = mostDigits;
        length = 0;
        if (number < 0)
            text[length++] = '-';
        else if (number > 0 && (format & ios::showpos))
            text[length++] = '+';
        signLength = length;

        scale(number < 0 ? -number : number);
        int isFarFromOne = exponent > precision || exponent < -4;
        int isScientific = format & ios::fixed ? exponent >= mostDigits : (format & ios::scientific) || isFarFromOne;
        roundAt(isScientific ? precision : precision + exponent);

        addDigits(isScientific ? 0 : exponent, precision);
        if (!(format & ios::showpoint))
            dropTrailingZeros();
        if (isScientific)
            addExponent(format & ios::uppercase ? 'E' : 'e');
        text[length] = 0;
    }

    // parse reads a whole number. An exponent that is out of range, on either side, gives the largest double.
    static double parse(const char *text) {
        int sign = *text == '-' ? -1 : 1;
        if (*text == '-' || *text == '+')
            text++;
        long double digits = 0;
        long power = 0;
        for (int isAfterPoint = 0; *text && *text != 'e' && *text != 'E'; text++) {
            if (*text == '.') {
                isAfterPoint = 1;
            } else {
                digits = digits * 10 + (*text - '0');
                power -= isAfterPoint;
            }
        }
        if (*text)
            power += atoi(text + 1);
        if (labs(power) > 308)
            return sign * HUGE_VAL;
        long double factor = powerOfTen((int)labs(power));
        if (power < 0)
            return sign * digits / factor;
        return sign * (digits > HUGE_VAL / factor ? HUGE_VAL : digits * factor);
    }

private:
    static long double powerOfTen(int n) {
        long double power = 1;
        for (long double square = 10; n > 0; n /= 2) {
            if (n % 2 != 0)
                power *= square;
            if (n > 1)
                square *= square;
        }
        return power;
    }

    // scale guesses the exponent from that of 2, and leaves a guess that is too low as it is. So 16000000 is not
    // in scientific notation, and 123456789 is rounded a digit too far to the right and shows as 1.234567e+08.
    void scale(long double number) {
        mantissa = number;
        exponent = 0;
        if (number == 0)
            return;
        int exponentOfTwo;
        frexpl(number, &exponentOfTwo);
        exponent = (int)((exponentOfTwo - 1) * 0.30103);
        if (exponent > 0)
            mantissa /= powerOfTen(exponent);
        else
            mantissa *= powerOfTen(-exponent);
        for (; mantissa < 1 && exponent > -mostExponent; exponent--)
            mantissa *= 10;
    }

    void roundAt(int decimals) {
        if (mantissa != 0 && decimals >= 0 && decimals <= mostRounded)
            mantissa += 0.5L / powerOfTen(decimals);
        for (; mantissa >= 10 && exponent < mostExponent; exponent++)
            mantissa /= 10;
    }

    // addDigits puts the mantissa's first digit in the place of a power of ten.
    void addDigits(int firstPlace, int decimals) {
        for (int place = firstPlace > 0 ? firstPlace : 0; place >= -decimals; place--) {
            int digit = 0;
            if (place <= firstPlace) {
                digit = (int)mantissa;
                mantissa = (mantissa - digit) * 10;
            }
            text[length++] = '0' + digit;
            if (place == 0)
                text[length++] = '.';
        }
    }

    void dropTrailingZeros() {
        while (text[length - 1] == '0')
            length--;
        if (text[length - 1] == '.')
            length--;
    }

    void addExponent(char letter) { length += sprintf(text + length, "%c%+03d", letter, exponent); }

    enum { mostExponent = 4999 }; // ends the loops for an infinity

    long double mantissa;
    int exponent;
};
