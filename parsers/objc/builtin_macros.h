/* What the macros of Apple's, GNUstep's and React Native's headers mean to a reader of calls and declarations. */
#ifndef DRAFTER_PARSERS_OBJC_BUILTIN_MACROS_H
#define DRAFTER_PARSERS_OBJC_BUILTIN_MACROS_H
#include "base/glib.h"

/* Each appends #define lines. A project cannot change the reserved macros. The default ones have names that it
 * may well use for something else, so its own definitions win. */
void builtin_macros_append_reserved(GString *text);
void builtin_macros_append_defaults(GString *text);

#endif
