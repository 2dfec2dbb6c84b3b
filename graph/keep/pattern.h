/* ProGuard's patterns, compiled to PCRE2. Wildcards are numbered from 1 in the order compiled, and a match remembers
 * what each one took, for the `<n>` of later patterns. */
#ifndef DRAFTER_GRAPH_KEEP_PATTERN_H
#define DRAFTER_GRAPH_KEEP_PATTERN_H
#include "model/rules.h"

typedef enum {
    PATTERN_NAME,       /* of a class or a member: `*` stops at a dot */
    PATTERN_PATH,       /* `*` stops at a slash */
    PATTERN_TYPE,       /* `**` is a class, `%` a primitive and `***` anything */
    PATTERN_PARAMETERS, /* the list is one pattern, over types that are each followed by a comma */
} PatternKind;

/* The patterns of one rule, with their wildcards. It belongs to one thread. */
typedef struct PatternSet PatternSet;

/* A compiled list, which lives as long as its set. NULL matches anything. */
typedef struct NameFilter NameFilter;

PatternSet *pattern_set_new(void);
void pattern_set_free(PatternSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PatternSet, pattern_set_free)

const NameFilter *pattern_compile(PatternSet *set, PatternKind kind, PatternList list);

/* The first pattern that matches decides; if none does, the answer is whether the last is negated.
 * `text` must stay as it is while later patterns refer to it. */
bool pattern_matches(PatternSet *set, const NameFilter *filter, const char *text);

/* Appends what every text that matches must start with, given the wildcards matched so far. */
void pattern_prefix(const PatternSet *set, const NameFilter *filter, GString *out);

uint32_t pattern_wildcard_count(const PatternSet *set);

/* Whether any pattern refers to a wildcard whose number is above `after` and at most `last`. */
bool pattern_refers_to(const PatternSet *set, uint32_t after, uint32_t last);

/* Whether a pattern was too large or too slow for PCRE2. From then on nothing matches. */
bool pattern_set_gave_up(const PatternSet *set);

#endif
