/* What the files behind lombok.h share. The new tree is written in preorder: a node is opened, filled and closed. */
#ifndef DRAFTER_PARSERS_JAVA_LOMBOK_EXPANSION_H
#define DRAFTER_PARSERS_JAVA_LOMBOK_EXPANSION_H
#include "parsers/java/lombok/lombok.h"

typedef struct {
    Names *names;
    Nodes *out;
    Diagnostics *diagnostics;
    const Node *class; /* the one being expanded, in the old tree */
    const Node *place; /* of new nodes */
} Expansion;

/* VARIABLEs or PARAMETERs of the old tree. */
typedef VECTOR(const Node *) Properties;

/* expansion.c */
uint32_t expansion_open(const Expansion *expansion, NodeKind kind, unsigned flags, Name name);
void expansion_close(const Expansion *expansion, uint32_t opened);
void expansion_leaf(const Expansion *expansion, NodeKind kind, unsigned flags, Name name);
void expansion_copy(const Expansion *expansion, const Node *node);
void expansion_copy_generics(const Expansion *expansion, const Node *declaration);

/* Opens a declaration with these modifiers and MODIFIER_IMPLICIT. */
uint32_t expansion_declare(const Expansion *expansion, NodeKind kind, Name name, uint32_t modifiers);

/* Opens the type `name`, with the type parameters of `declaration` as its first arguments. */
uint32_t expansion_open_instance(const Expansion *expansion, Name name, const Node *declaration);
void expansion_instance(const Expansion *expansion, Name name, const Node *declaration);

void expansion_parameter(const Expansion *expansion, const Node *property);

/* `prefixName`, or `name` if the prefix is empty. */
Name expansion_prefixed(const Expansion *expansion, const char *prefix, const char *name);

static inline Name expansion_name(const Expansion *expansion, const char *text)
{
    return names_of(expansion->names, text);
}

static inline const char *expansion_text(const Expansion *expansion, Name name)
{
    return names_text(expansion->names, name);
}

/* Whether `class`, which may be NULL, has such a method written. Lombok then adds none. */
bool lombok_is_written(const Node *class, Name method, uint32_t parameter_count);

/* These accept NULL, and give it or `otherwise` for what is not written. */
const Node *lombok_annotation(const Expansion *expansion, const Node *declaration, const char *name);
const Node *lombok_setting(const Expansion *expansion, const Node *annotation, const char *name);
Name lombok_name_setting(const Expansion *expansion, const Node *annotation, const char *name, Name otherwise);
bool lombok_flag_setting(const Expansion *expansion, const Node *annotation, const char *name, bool otherwise);

/* members.c */
void lombok_add_members(Expansion *expansion);

/* The fields that a constructor for all of them takes; the caller frees the vector. */
Properties lombok_all_properties(const Expansion *expansion);

/* builder.c */
void lombok_add_builders(Expansion *expansion);

/* Adds to `nested`, a written member of the class, what it lacks as that class's builder. */
void lombok_complete_builder(Expansion *expansion, const Node *nested);

#endif
