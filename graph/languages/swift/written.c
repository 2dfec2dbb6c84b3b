/* What Swift's written types mean. */
#include "graph/link/written.h"
#include "graph/languages/swift/link.h"
#include "graph/link/members.h"
#include "model/module.h"

static bool is_library_type(const Symbol *symbol)
{
    return symbol_names_type(symbol) && symbol_is_library(symbol);
}

/* A module does not import itself. So a name that the file imports is not that of its own, whatever that is called. */
static bool may_be_in_module(const Env *env, const Symbol *symbol, Name module)
{
    if (!symbol || symbol_is_library(symbol) || unit_is_imported_as(symbol->unit, module) ||
        !units_share_module(env->file->unit, symbol->unit))
        return symbol != NULL;
    FOR_EACH (import, &env->file->imports)
        if (import->qualifier == module)
            return false;
    return true;
}

const Symbol *swift_lookup_in_module(const Env *env, Name module, Name name)
{
    FOR_SAME_NAME (symbol, map_get(&env->linker->globals, name))
        if (symbol_names_type(symbol) && unit_is_imported_as(symbol->unit, module))
            return symbol;
    const Symbol *found = lookup_global(env, name, is_library_type);
    found = found ? found : lookup_global(env, name, symbol_is_type); /* as in `typealias A = Module.A` */
    found = found ? found : lookup_global(env, name, symbol_names_type);
    return may_be_in_module(env, found, module) ? found : NULL;
}

static bool is_swift_type_name(const Symbol *symbol)
{
    return symbol_names_type(symbol) && !(symbol->language == LANGUAGE_OBJC && symbol_is_interface(symbol));
}

const Symbol *swift_lookup_in_file(const Env *env, Name name)
{
    const Symbol *found = lookup_global(env, name, is_swift_type_name);
    return found ? found : lookup_global(env, name, symbol_is_interface);
}

/* The type for which `[T]`, `[K: V]` or `T?` is short; NULL for any other node. */
static const Symbol *sugared_type(const Env *env, const Node *node)
{
    switch (node->kind) {
    case NODE_ARRAY_TYPE:
        return env->linker->known[SWIFT_ARRAY];
    case NODE_DICTIONARY_TYPE:
        return env->linker->known[SWIFT_DICTIONARY];
    case NODE_OPTIONAL_TYPE:
        return env->linker->known[SWIFT_OPTIONAL];
    default:
        return NULL;
    }
}

static bool is_extensible(const Symbol *symbol)
{
    return symbol->kind != SYMBOL_GENERIC && is_swift_type_name(symbol);
}

Symbol *swift_lookup_extended(const Env *env, const Node *written)
{
    if (written->kind != NODE_NAMED_TYPE)
        return (Symbol *)sugared_type(env, written);
    Symbol *global = lookup_global(env, written->name, is_extensible);
    global = global ? global : lookup_global(env, written->name, symbol_is_interface);
    if (!written_is_qualified(written) || may_be_in_module(env, global, written[1].name))
        return global;
    return (Symbol *)swift_lookup_in_module(env, written[1].name, written->name);
}

static const Type *self_type(const Env *env)
{
    for (const Symbol *scope = env->scope; scope; scope = scope->scope) {
        const Symbol *type = scope_type(scope);
        if (type)
            return symbol_is_interface(type) || type->form == TYPE_FORM_CLASS ? type_variable(env->arena, type)
                                                                              : type->type;
    }
    return NULL;
}

const Type *swift_written_type(const Env *env, const Node *node)
{
    const Symbol *sugared = sugared_type(env, node);
    const Name name = node->kind == NODE_NAMED_TYPE && !written_is_qualified(node) ? node->name : NO_NAME;

    if (sugared)
        return written_with_children(env, node, &(Type){.kind = TYPE_NAMED, .flags = node->flags, .symbol = sugared});
    if (name == WORD_Any || name == WORD_AnyObject)
        return type_leaf(env->arena, TYPE_PRIMITIVE, name);
    if (name == WORD_Self)
        return self_type(env);
    return node->kind == NODE_WILDCARD_TYPE ? NULL : written_type_common(env, node);
}

/* Swift's `f<T>(_: Box<T>)` need not repeat the bound that `Box<T: P>` gives. */
static void infer_bounds(const Symbol *method, const Type *mentioned)
{
    const Symbol *type = type_symbol(mentioned);
    const uint32_t count = mentioned && mentioned->is_generic ? mentioned->count : 0;

    for (uint32_t i = 0; i < count; i++) {
        const Type *part = mentioned->parts[i];
        const bool has_variable = type && !symbol_is_library(type) && i < tables_of(type)->variables.count;
        const Type *bound = has_variable ? tables_of(type)->variables.items[i]->type : NULL;

        if (bound && !bound->is_generic && type_is(part, TYPE_VARIABLE) && part->symbol->scope == method &&
            !part->symbol->type)
            ((Symbol *)part->symbol)->type = bound;
        infer_bounds(method, part);
    }
}

void swift_imply_bounds(const Symbol *method)
{
    for (uint32_t i = 0; method->parameters && i < method->parameter_count; i++)
        infer_bounds(method, method->parameters[i].type);
    infer_bounds(method, method->type);
    if (method->constraints)
        FOR_EACH (constraint, method->constraints)
            infer_bounds(method, constraint->bound);
}
