/* The parts of Swift's LinkRules that have files of their own. graph/link/link_rules.h says what each does. */
#ifndef DRAFTER_GRAPH_LANGUAGES_SWIFT_LINK_H
#define DRAFTER_GRAPH_LANGUAGES_SWIFT_LINK_H
#include "graph/languages/swift/known.h"
#include "graph/link/linker.h"

bool swift_redeclares(const Symbol *known, const Symbol *added);
Symbol *swift_lookup_extended(const Env *env, const Node *written);
const Symbol *swift_lookup_in_file(const Env *env, Name name);
const Type *swift_written_type(const Env *env, const Node *node);
void swift_imply_bounds(const Symbol *method);
void swift_add_supertype(const Env *env, Symbol *type, const Node *node, bool is_first);
void swift_imply_supertypes(const Env *env, Symbol *type);
bool swift_signatures_match(const Env *env, const Symbol *type, const Symbol *method, const Symbol *base);
void swift_imply_initializers(const Env *env);

/* Call it once all declarations are entered, and before any alias is followed. */
void swift_choose_toolkit_aliases(Linker *linker);

/* The type that Swift's `Module.name` means, which is written to get past a nearer one; or NULL. */
const Symbol *swift_lookup_in_module(const Env *env, Name module, Name name);

#endif
