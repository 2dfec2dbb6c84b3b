/* Trees as S-expressions, for tests and for looking at what a parser made. */
#ifndef DRAFTER_MODEL_DUMP_H
#define DRAFTER_MODEL_DUMP_H
#include "model/node.h"

/* Appends `(kind/flags name children)`, without the flags if they are 0. A childless NAME is its name, a childless
 * NAMED_TYPE is `:name`, modifiers are `[static final]`, and END is left out. */
void dump_tree(GString *out, const Names *names, const Node *node);

#endif
