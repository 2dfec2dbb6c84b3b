/* Splits a rule file into words. What ends a word depends on whether a file's name is expected, which only the parser
 * knows, so words are read one at a time. */
#ifndef DRAFTER_PARSERS_PROGUARD_WORDS_H
#define DRAFTER_PARSERS_PROGUARD_WORDS_H
#include "base/arena.h"

typedef enum {
    RULE_WORD_END,
    RULE_WORD_PLAIN,
    RULE_WORD_QUOTED,
    RULE_WORD_UNCLOSED, /* a quote that its line does not close */
    RULE_WORD_SIGN,     /* one of `{ } ( ) , ; : @` */
} RuleWordKind;

typedef struct {
    RuleWordKind kind;
    const char *text; /* without quotes, NUL-terminated */
    const char *start;
    uint32_t line, column;
    bool follows_space, starts_line;
} RuleWord;

typedef struct {
    RuleWord word; /* the current one */
    const char *next, *end, *line_start;
    uint32_t line;
    Arena *arena; /* holds the words' text */
} RuleWords;

/* Reads the first word. */
void rule_words_start(RuleWords *words, Arena *arena, const char *text, size_t length);

void rule_words_advance(RuleWords *words);

/* Reads the current word again as a file's name, which may hold spaces. Within a class path it ends at a `:` too. */
void rule_words_reread_path(RuleWords *words, bool in_class_path);

#endif
