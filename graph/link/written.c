#include "graph/link/written.h"

#include "base/limits.h"
#include "graph/link/excess.h"
#include "graph/link/members.h"
#include "graph/link/substitute.h"
#include "graph/link/unknown.h"

typedef struct {
    const Type *items[TYPE_MAX_PARTS];
    uint32_t count;
} Parts;

static void add_part(Parts *parts, const Type *part)
{
    parts->count -= parts->count == TYPE_MAX_PARTS; /* the last one stays, since it may be a result */
    parts->items[parts->count++] = part;
}

static void add_written_parts(Parts *parts, const Site *site, const Node *first, const Node *parent)
{
    FOR_SIBLINGS (child, first, parent) {
        if (child->kind == NODE_LABELED && parent->kind == NODE_TUPLE_TYPE)
            add_part(parts, type_wrap(site->arena, TYPE_LABELED, child->name, written_type(site, child + 1)));
        else if (node_is_type(child))
            add_part(parts, written_type(site, child));
    }
}

static const Type *with_children(const Site *site, const Node *node, const Type *head)
{
    Parts parts;

    parts.count = 0;
    add_written_parts(&parts, site, node + 1, node);
    if (parts.count == 0 && (head->kind == TYPE_FUNCTION || head->kind == TYPE_ARRAY || head->kind == TYPE_META))
        return NULL;
    if (parts.count == 1 && head->kind == TYPE_TUPLE)
        return type_unlabeled(parts.items[0]);
    return type_make(site->arena, head, parts.items, parts.count);
}

static const Type *all_of(const Site *site, const Parts *parts)
{
    if (parts->count <= 1)
        return parts->count ? parts->items[0] : NULL;
    return type_list(site->arena, TYPE_COMPOSED, parts->items, parts->count);
}

static const Type *instance_of_type(const Site *site, const Symbol *type, const Type *outer, const Node *first,
                                    const Node *parent)
{
    const uint32_t variable_count = tables_of(type)->variables.count;
    const uint32_t outer_count = variable_count - MIN(type->generic_count, variable_count);
    Parts parts;

    if (variable_count == 0 && (type->unit || first >= node_next(parent)))
        return tables_of(type)->erased;
    const Type *view = outer_count ? substitute_view(site, outer, type->owner) : NULL;
    for (parts.count = 0; parts.count < outer_count; parts.count++)
        parts.items[parts.count] = type_part(view ? view : type->type, parts.count);
    add_written_parts(&parts, site, first, parent);
    while (parent->kind == NODE_NAMED_TYPE && parent->flags & NAMED_DIAMOND && parts.count < variable_count)
        add_part(&parts, NULL);
    return type_named(site->arena, type, parts.items, parts.count);
}

static const Type *instance_of_alias(const Site *site, const Symbol *alias, const Type *outer, const Node *first,
                                     const Node *parent)
{
    const Type *meaning = written_meaning(site->linker, alias);
    Parts parts;

    if (!meaning || (!meaning->is_generic && first >= node_next(parent)))
        return meaning;
    parts.count = 0;
    add_written_parts(&parts, site, first, parent);
    if (alias->generic_count == 0 && parts.count > 0 && type_symbol(meaning))
        return type_named(site->arena, meaning->symbol, parts.items, parts.count);
    Bindings bindings =
        bindings_of(site, alias->owner ? substitute_view(site, outer, alias->owner) : NULL, alias->generic_count);
    bindings.self = outer && !(type_symbol(outer) && symbol_is_interface(outer->symbol)) ? outer : NULL;
    for (uint32_t i = 0; i < alias->generic_count; i++)
        bindings.items[bindings.count++] =
            (Binding){.variable = alias->generics[i], .type = i < parts.count ? parts.items[i] : NULL};
    return substitute(site, meaning, &bindings);
}

static const Type *instance_of(const Site *site, const Symbol *symbol, const Type *outer, const Node *first,
                               const Node *parent)
{
    if (symbol->kind == SYMBOL_TYPE)
        return instance_of_type(site, symbol, outer, first, parent);
    if (symbol->kind == SYMBOL_ALIAS)
        return instance_of_alias(site, symbol, outer, first, parent);
    if (symbol->node->kind == NODE_ALIAS)
        return substitute_associated(site, outer, symbol->name);
    return type_variable(site->arena, symbol);
}

static bool is_inside(const Site *site, const Symbol *type)
{
    for (const Symbol *scope = site->scope; scope; scope = scope->scope)
        if (scope_type(scope) == type)
            return true;
    return false;
}

const Type *written_instance(const Site *site, FoundType found, const Node *first, const Node *parent)
{
    const Type *outer = found.through ? found.through->type : NULL;

    if (found.symbol->kind == SYMBOL_GENERIC && found.through && symbol_is_interface(found.through))
        outer = type_variable(site->arena, found.through);
    /* Inside a generic Swift type its bare name means the type with its own arguments. */
    if (found.symbol->language == LANGUAGE_SWIFT && found.symbol->kind == SYMBOL_TYPE &&
        parent->kind == NODE_NAMED_TYPE && first >= node_next(parent) && is_inside(site, found.symbol))
        return found.symbol->type;
    return instance_of(site, found.symbol, outer, first, parent);
}

const Type *written_member(const Site *site, const Type *qualifier, Name name, const Node *first, const Node *parent)
{
    const Symbol *member = type_symbol(qualifier) ? lookup_member_type(site, qualifier->symbol, name) : NULL;

    if (member && member->kind != SYMBOL_GENERIC)
        return instance_of(site, member, qualifier, first, parent);
    return site_language(site) == LANGUAGE_SWIFT ? substitute_associated(site, qualifier, name) : NULL;
}

static const Type *unknown_instance(const Site *site, Name package, const Node *first, const Node *node)
{
    return instance_of_type(site, unknown_type(site->linker, site_language(site), package, node->name), NULL, first,
                            node);
}

static Name dotted_name(const Site *site, const Node *node)
{
    if (node->kind != NODE_NAMED_TYPE || !(node->flags & NAMED_QUALIFIED))
        return node->name;
    return java_join_names(site, dotted_name(site, node + 1), node->name);
}

static const Type *qualified_type(const Site *site, const Node *node, const Type *qualifier);

/* Like written_type, but NULL for the name of a package or a module. */
static const Type *qualifying_type(const Site *site, const Node *node)
{
    if (node->kind != NODE_NAMED_TYPE)
        return written_type(site, node);
    if (node->flags & NAMED_QUALIFIED) {
        const Type *qualifier = qualifying_type(site, node + 1);
        return !qualifier && g_ascii_islower(*site_text(site, node->name)) ? NULL
                                                                           : qualified_type(site, node, qualifier);
    }
    return node->name == WORD_Self || lookup_type(site, node->name, node).symbol ? written_type(site, node) : NULL;
}

static const Type *qualified_type(const Site *site, const Node *node, const Type *qualifier)
{
    const Node *arguments = node_next(node + 1);
    const bool is_java = site_language(site) == LANGUAGE_JAVA;

    if (qualifier) {
        const Type *member = written_member(site, qualifier, node->name, arguments, node);
        const Symbol *outer = type_symbol(qualifier);
        if (member || !outer)
            return member;
        return unknown_instance(
            site,
            is_java && outer->details->package ? java_join_names(site, outer->details->package, outer->name) : NO_NAME,
            arguments, node);
    }
    const Name prefix = dotted_name(site, node + 1);
    const Symbol *found =
        is_java ? java_lookup_in_package(site, prefix, node->name) : lookup_in_module(site, prefix, node->name);
    return found ? instance_of(site, found, NULL, arguments, node)
                 : unknown_instance(site, is_java ? prefix : NO_NAME, arguments, node);
}

static const Type *binary_type(const Site *site, const Node *node)
{
    const Symbol *found = java_lookup_binary(site->linker, site->file->unit, site_text(site, node->name));
    return instance_of(site, found ? found : java_unknown_qualified(site, node->name), NULL, node + 1, node);
}

const Type *written_protocol(const Site *site, Name name)
{
    const Symbol *protocol = lookup_global(site, name, symbol_is_interface);
    return tables_of(protocol ? protocol : unknown_protocol(site->linker, name))->erased;
}

/* In `Foo<A>` a bare name is a protocol, unless it is a type parameter, a typedef or `id`. */
static bool names_protocol(const Site *site, const Node *argument)
{
    if (argument->kind != NODE_NAMED_TYPE || argument->size > 1 || argument->name == WORD_id ||
        argument->name == WORD_Class)
        return false;
    const Symbol *other = lookup_type(site, argument->name, argument).symbol;
    return !other || other->kind == SYMBOL_TYPE;
}

static const Type *objc_named_type(const Site *site, const Node *node)
{
    const bool is_open = node->name == WORD_id || node->name == WORD_Class || node->name == WORD_instancetype;
    Parts all = {.count = !is_open};
    Parts arguments = {0};

    FOR_CHILDREN (argument, node) {
        if (names_protocol(site, argument))
            add_part(&all, written_protocol(site, argument->name));
        else
            add_part(&arguments, written_type(site, argument));
    }
    if (is_open && all.count == 0)
        return type_leaf(site->arena, TYPE_PRIMITIVE, node->name);
    if (is_open)
        return node->name == WORD_Class ? type_wrap(site->arena, TYPE_META, NO_NAME, all_of(site, &all))
                                        : all_of(site, &all);

    const Symbol *found = lookup_type(site, node->name, node).symbol;
    if (!found && node->name < FIXED_NAME_COUNT && g_ascii_islower(*site_text(site, node->name)))
        return type_leaf(site->arena, TYPE_PRIMITIVE, node->name);
    if (!found)
        found = unknown_type(site->linker, LANGUAGE_OBJC, NO_NAME, node->name);
    all.items[0] = found->kind == SYMBOL_TYPE ? type_named(site->arena, found, arguments.items, arguments.count)
                                              : instance_of(site, found, NULL, node_next(node), node);
    return all_of(site, &all);
}

/* An object is only ever held by pointer, so `Foo *` is Foo. */
static const Type *pointer_type(const Site *site, const Node *node)
{
    const Node *written = node_type_child(node);
    const Type *target = written_type(site, written);
    const bool is_object =
        type_is(target, TYPE_COMPOSED) || (type_symbol(target) && target->symbol->form != TYPE_FORM_STRUCT);

    if (written && written->kind != NODE_POINTER_TYPE && (is_object || type_is(target, TYPE_FUNCTION)))
        return target;
    return type_wrap(site->arena, TYPE_ARRAY, NO_NAME, target);
}

static bool is_java_primitive(Name name)
{
    return name == WORD_int || name == WORD_void || name == WORD_boolean || name == WORD_long || name == WORD_byte ||
           name == WORD_char || name == WORD_short || name == WORD_float || name == WORD_double;
}

static const Type *swift_self_type(const Site *site)
{
    for (const Symbol *scope = site->scope; scope; scope = scope->scope) {
        const Symbol *type = scope_type(scope);
        if (type)
            return symbol_is_interface(type) || type->form == TYPE_FORM_CLASS ? type_variable(site->arena, type)
                                                                              : type->type;
    }
    return NULL;
}

static const Type *named_type(const Site *site, const Node *node)
{
    const Language language = site_language(site);

    if (node->flags & NAMED_BINARY)
        return binary_type(site, node);
    if (node->flags & NAMED_QUALIFIED && node->size > 1)
        return language == LANGUAGE_OBJC ? NULL : qualified_type(site, node, qualifying_type(site, node + 1));
    if (language == LANGUAGE_OBJC)
        return objc_named_type(site, node);
    if (language == LANGUAGE_JAVA ? is_java_primitive(node->name)
                                  : node->name == WORD_Any || node->name == WORD_AnyObject)
        return type_leaf(site->arena, TYPE_PRIMITIVE, node->name);
    if (language == LANGUAGE_SWIFT && node->name == WORD_Self)
        return swift_self_type(site);
    const FoundType found = lookup_type(site, node->name, node);
    if (found.symbol)
        return written_instance(site, found, node + 1, node);
    return language == LANGUAGE_JAVA && node->name == WORD_var ? NULL : unknown_instance(site, NO_NAME, node + 1, node);
}

static const Type *known_instance(const Site *site, const Node *node, KnownType known)
{
    return with_children(site, node,
                         &(Type){.kind = TYPE_NAMED, .flags = node->flags, .symbol = site->linker->known[known]});
}

static const Type *headed(const Site *site, const Node *node, TypeKind kind)
{
    return with_children(site, node, &(Type){.kind = (uint8_t)kind, .flags = node->flags});
}

const Type *written_type(const Site *site, const Node *node)
{
    switch (node ? node->kind : NODE_MISSING) {
    case NODE_NAMED_TYPE:
        return named_type(site, node);
    case NODE_ARRAY_TYPE:
        return site_language(site) == LANGUAGE_SWIFT ? known_instance(site, node, SWIFT_ARRAY)
                                                     : headed(site, node, TYPE_ARRAY);
    case NODE_DICTIONARY_TYPE:
        return known_instance(site, node, SWIFT_DICTIONARY);
    case NODE_OPTIONAL_TYPE:
        return known_instance(site, node, SWIFT_OPTIONAL);
    case NODE_POINTER_TYPE:
        return pointer_type(site, node);
    case NODE_TUPLE_TYPE:
        return headed(site, node, TYPE_TUPLE);
    case NODE_FUNCTION_TYPE:
        return headed(site, node, TYPE_FUNCTION);
    case NODE_COMPOSED_TYPE:
        return headed(site, node, TYPE_COMPOSED);
    case NODE_WILDCARD_TYPE:
        return site_language(site) == LANGUAGE_JAVA ? headed(site, node, TYPE_WILDCARD) : NULL;
    case NODE_META_TYPE:
        return headed(site, node, TYPE_META);
    case NODE_SOME_TYPE:
        return written_type(site, node_type_child(node));
    default:
        return NULL;
    }
}

const Type *written_supertype(const Site *site, const Node *node)
{
    const Site around = site_within(site, site->scope->scope);
    const bool is_plain = node->kind == NODE_NAMED_TYPE && !node->flags && site_language(site) == LANGUAGE_JAVA;
    const FoundType found = is_plain ? lookup_type(&around, node->name, node) : (FoundType){0};
    const Type *type = found.symbol ? written_instance(site, found, node + 1, node) : written_type(site, node);

    return type_is(type, TYPE_COMPOSED) ? type_part(type, 0) : type;
}

static const Type *written_bound(const Site *site, const Node *declaration)
{
    Parts parts;

    parts.count = 0;
    FOR_CHILDREN (child, declaration)
        if (child->kind == NODE_SUPERTYPE || (node_is_type(child) && declaration->kind == NODE_GENERIC))
            add_part(&parts, written_type(site, child->kind == NODE_SUPERTYPE ? node_type_child(child) : child));
    if (parts.count == 0 && site_language(site) == LANGUAGE_JAVA)
        return tables_of(site->linker->known[JAVA_OBJECT])->erased;
    return all_of(site, &parts);
}

void written_bounds(const Site *site, Symbol *symbol)
{
    for (uint32_t i = 0; i < symbol->generic_count; i++)
        symbol->generics[i]->type = written_bound(site, symbol->generics[i]->node);
}

/* An associated type keeps its default as its one parameter. */
static void resolve_associated(const Site *site, Symbol *associated)
{
    const Node *fallback = node_type_child(associated->node);

    associated->type = written_bound(site, associated->node);
    if (fallback) {
        const Parameter parameter = {.type = written_type(site, fallback)};
        associated->parameters = arena_copy(site->arena, &parameter, sizeof parameter);
    }
}

const Type *written_meaning(Linker *linker, const Symbol *symbol)
{
    Symbol *unresolved = (Symbol *)symbol;

    if (symbol->progress != PROGRESS_NONE)
        return symbol->type;
    const Site site = linker_site(linker, symbol, linker->arenas);
    const Node *written = node_type_child(symbol->node);
    unresolved->progress = PROGRESS_STARTED;
    if (++linker->inference_depth > LIMIT_NESTING) {
        excess_report(symbol->unit, symbol->node, LIMIT_NESTING, "aliases in a chain");
    } else if (symbol->kind == SYMBOL_GENERIC) {
        resolve_associated(&site, unresolved);
    } else if (written && written->kind == NODE_NAMED_TYPE && written->name == symbol->name && !written->flags) {
        /* `typealias Element = Element` and `typedef struct Foo Foo` mean the other one. */
        const Symbol *other = lookup_global(&site, symbol->name, symbol_is_type);
        unresolved->type = other ? instance_of(&site, other, NULL, written + 1, written) : written_type(&site, written);
    } else {
        unresolved->type = written_type(&site, written);
    }
    linker->inference_depth--;
    unresolved->progress = PROGRESS_DONE;
    return symbol->type;
}
