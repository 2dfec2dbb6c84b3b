/* What the `@Jvm` annotations, and their absence, make of a declaration. */
#include "graph/languages/kotlin/jvm.h"
#include "graph/languages/kotlin/symbols.h"

/* The annotation of this name with this use-site target, which may be NO_NAME; or NULL. */
static const Node *annotation_for(const Node *declaration, Name name, Name target)
{
    FOR_CHILDREN (child, declaration) {
        if (child->kind != NODE_ATTRIBUTE || child->name != name)
            continue;
        const Node *keyword = node_child(child, NODE_KEYWORD);
        if ((keyword ? keyword->name : NO_NAME) == target)
            return child;
    }
    return NULL;
}

Name jvm_given_name(const Node *declaration, Name target, Name usual)
{
    const Node *annotation = annotation_for(declaration, WORD_JvmName, target);

    FOR_CHILDREN (child, declaration)
        if (!annotation && child->kind == NODE_ACCESSOR && child->name == target)
            annotation = annotation_for(child, WORD_JvmName, NO_NAME);
    for (const Node *node = annotation; node && node < node_next(annotation); node++)
        if (node->kind == NODE_LITERAL && node->name)
            return node->name;
    return usual;
}

bool jvm_is_plain_field(const Symbol *property)
{
    return kotlin_has_keyword(property, WORD_const) || node_attribute(property->node, WORD_JvmField);
}

bool jvm_is_exposed_field(const Symbol *symbol)
{
    return symbol->kind == SYMBOL_FIELD && (jvm_is_plain_field(symbol) || kotlin_has_keyword(symbol, WORD_lateinit));
}

bool jvm_is_marked_static(const Symbol *member)
{
    FOR_CHILDREN (child, member->node)
        if (child->kind == NODE_ACCESSOR && node_attribute(child, WORD_JvmStatic))
            return true;
    return node_attribute(member->node, WORD_JvmStatic) != NULL;
}

bool jvm_has_plain_overload(const Symbol *method)
{
    if (method->form != METHOD_FORM_CONSTRUCTOR || method != kotlin_primary_constructor(method->owner) ||
        kotlin_has_keyword(method->owner, WORD_inner))
        return false;
    for (uint32_t i = 0; i < method->parameter_count; i++)
        if (!(method->parameters[i].flags & PARAMETER_DEFAULT))
            return false;
    FOR_SAME_NAME (constructor, members_named(method->owner, SIGN_CONSTRUCTOR))
        if (constructor->parameter_count == 0 && !constructor->is_proxy)
            return false;
    return true;
}

char *jvm_facade_name(const Names *names, const Unit *unit)
{
    const Name given = jvm_given_name(unit->root, WORD_file, NO_NAME);

    if (given)
        return g_strdup(names_text(names, given));
    g_autofree char *file = g_path_get_basename(unit->path);
    const char *dot = strrchr(file, '.');
    char *name = g_strdup_printf("%.*sKt", (int)(dot ? (size_t)(dot - file) : strlen(file)), file);

    name[0] = g_ascii_toupper(name[0]);
    return g_strdelimit(name, "-. +", '_');
}
