#include "lexer/scan.h"

#include "lexer/lexer.h"

#include <criterion/criterion.h>

enum {
    LONGEST_RUN = 40
};

/* Every byte, after a run of every length that ends within three blocks. */
Test(scan, vectors_agree_with_single_bytes)
{
    static const char fillers[] = " \ta_\xC3*";
    unsigned differences = 0;

    for (const char *filler = fillers; *filler; filler++) {
        for (size_t length = 0; length < LONGEST_RUN; length++) {
            for (unsigned byte = 0; byte <= UINT8_MAX; byte++) {
                char text[LONGEST_RUN + TEXT_PADDING] = {0};
                memset(text, *filler, length);
                text[length] = (char)byte;
                differences += scan_blanks(text) != scan_blanks_bytewise(text);
                differences += scan_word(text) != scan_word_bytewise(text);
                differences += scan_line_for(text, '"', '\\') != scan_line_for_bytewise(text, '"', '\\');
            }
        }
    }
    cr_expect_eq(differences, 0);
}
