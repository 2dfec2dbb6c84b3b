/* Finds the property that dot syntax means. */
#ifndef DRAFTER_GRAPH_LANGUAGES_OBJC_PROPERTIES_H
#define DRAFTER_GRAPH_LANGUAGES_OBJC_PROPERTIES_H
#include "graph/link/linker.h"

/* The nearest property of this name that `type` declares or inherits, or NULL. */
const Symbol *objc_find_property(const Symbol *type, Name name, bool is_static);

#endif
