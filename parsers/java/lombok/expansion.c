#include "parsers/java/lombok/expansion.h"

uint32_t expansion_open(const Expansion *expansion, NodeKind kind, unsigned flags, Name name)
{
    const Node *place = expansion->place;

    VECTOR_PUSH(expansion->out, (Node){(uint8_t)kind, (uint8_t)flags, place->column, 1, name, place->line});
    return expansion->out->count - 1;
}

void expansion_close(const Expansion *expansion, uint32_t opened)
{
    expansion->out->items[opened].size = expansion->out->count - opened;
}

void expansion_leaf(const Expansion *expansion, NodeKind kind, unsigned flags, Name name)
{
    expansion_open(expansion, kind, flags, name);
}

void expansion_copy(const Expansion *expansion, const Node *node)
{
    for (uint32_t i = 0; node && i < node->size; i++)
        VECTOR_PUSH(expansion->out, node[i]);
}

void expansion_copy_generics(const Expansion *expansion, const Node *declaration)
{
    FOR_CHILDREN (child, declaration)
        if (child->kind == NODE_GENERIC)
            expansion_copy(expansion, child);
}

uint32_t expansion_declare(const Expansion *expansion, NodeKind kind, Name name, uint32_t modifiers)
{
    const uint32_t opened =
        expansion_open(expansion, kind, name == SIGN_CONSTRUCTOR ? METHOD_FORM_CONSTRUCTOR : 0, name);

    expansion_leaf(expansion, NODE_MODIFIERS, 0, modifiers | MODIFIER_IMPLICIT);
    return opened;
}

uint32_t expansion_open_instance(const Expansion *expansion, Name name, const Node *declaration)
{
    const uint32_t opened = expansion_open(expansion, NODE_NAMED_TYPE, 0, name);

    FOR_CHILDREN (child, declaration)
        if (child->kind == NODE_GENERIC)
            expansion_leaf(expansion, NODE_NAMED_TYPE, 0, child->name);
    return opened;
}

void expansion_instance(const Expansion *expansion, Name name, const Node *declaration)
{
    expansion_close(expansion, expansion_open_instance(expansion, name, declaration));
}

void expansion_parameter(const Expansion *expansion, const Node *property)
{
    const uint32_t opened = expansion_open(expansion, NODE_PARAMETER, property->flags, property->name);

    expansion_copy(expansion, node_type_child(property));
    expansion_close(expansion, opened);
}

Name expansion_prefixed(const Expansion *expansion, const char *prefix, const char *name)
{
    g_autofree char *joined = g_strconcat(prefix, name, NULL);

    if (*prefix)
        joined[strlen(prefix)] = g_ascii_toupper(*name);
    return expansion_name(expansion, joined);
}

bool lombok_is_written(const Node *class, Name method, uint32_t parameter_count)
{
    if (!class)
        return false;
    FOR_CHILDREN (member, class)
        if (member->kind == NODE_METHOD && member->name == method &&
            node_count_children(member, NODE_PARAMETER) == parameter_count)
            return true;
    return false;
}

const Node *lombok_annotation(const Expansion *expansion, const Node *declaration, const char *name)
{
    return declaration ? node_attribute(declaration, expansion_name(expansion, name)) : NULL;
}

const Node *lombok_setting(const Expansion *expansion, const Node *annotation, const char *name)
{
    if (!annotation)
        return NULL;
    FOR_CHILDREN (element, annotation) {
        if (element->kind == NODE_LABELED && names_equal(expansion->names, element->name, name))
            return element + 1;
        if (node_is_expression(element) && strcmp(name, "value") == 0)
            return element;
    }
    return NULL;
}

Name lombok_name_setting(const Expansion *expansion, const Node *annotation, const char *name, Name otherwise)
{
    const Node *value = lombok_setting(expansion, annotation, name);
    return value && value->kind == NODE_LITERAL && value->name ? value->name : otherwise;
}

bool lombok_flag_setting(const Expansion *expansion, const Node *annotation, const char *name, bool otherwise)
{
    const Node *value = lombok_setting(expansion, annotation, name);
    return value && value->kind == NODE_LITERAL ? value->name == WORD_true : otherwise;
}
