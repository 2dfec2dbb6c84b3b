/* The lists of names in library/frameworks, whose README.md has their format. */
#ifndef DRAFTER_LIBRARY_WORD_LISTS_H
#define DRAFTER_LIBRARY_WORD_LISTS_H
#include "base/embedded.h"
#include "base/glib.h"

extern const EmbeddedFiles FRAMEWORKS_APPLE, FRAMEWORKS_JVM, FRAMEWORKS_KOTLIN;

typedef struct WordLists WordLists;
typedef struct WordList WordList;

/* The files are the program's own, so a fault in them is a broken assertion. */
WordLists *word_lists_parse(const EmbeddedFiles *files);
void word_lists_free(WordLists *lists);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WordLists, word_lists_free)

/* The list of this title, or else of the nearest package that holds it; or NULL. */
const WordList *word_lists_find(const WordLists *lists, const char *title);

/* Whether a word matches `name`, or the first part of it as a selector. A NULL list has no words. */
bool word_list_has(const WordList *list, const char *name);

/* Whether the title stood after `protocol`. */
bool word_lists_is_protocol(const WordLists *lists, const char *title);

#endif
