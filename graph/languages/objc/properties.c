/* What a property implies: a getter, a setter and an instance variable, each unless it is written. */
#include "graph/languages/objc/properties.h"

#include "graph/languages/objc/conventions.h"
#include "graph/languages/objc/link.h"
#include "graph/languages/swift_objc/bridge.h"
#include "graph/languages/swift_objc/cocoa.h"
#include "graph/link/members.h"
#include "graph/link/phases.h"
#include "graph/link/property_parts.h"

static bool is_property(const Symbol *symbol)
{
    return symbol->kind == SYMBOL_FIELD && symbol_has(symbol, MODIFIER_PROPERTY) && symbol->owner;
}

const Symbol *objc_find_property(const Symbol *type, Name name, bool is_static)
{
    FOR_EACH (ancestor, &tables_of(type)->ancestors)
        FOR_SAME_NAME (member, members_named((*ancestor)->symbol, name))
            if (is_property(member) && symbol_has(member, MODIFIER_STATIC) == is_static)
                return member;
    return NULL;
}

static Symbol *written_method(const Symbol *type, Name selector, uint32_t placement)
{
    FOR_SAME_NAME (member, members_named(type, selector))
        if (member->kind == SYMBOL_METHOD && member->language == LANGUAGE_OBJC &&
            (member->modifiers & MODIFIER_STATIC) == placement)
            return member;
    return NULL;
}

/* It can be looked up, but is not among the type's `members`: the property stands for it there. */
static void imply_accessor(const Env *env, const Symbol *property, Name selector, const Type *result)
{
    const uint32_t placement = property->modifiers & MODIFIER_STATIC;
    Symbol *written = written_method(property->owner, selector, placement);

    /* A header that declares the property thereby presents its accessors. */
    if (written && objc_is_in_header(property))
        written->modifiers |= MODIFIER_PUBLIC;
    if (written)
        return;

    Symbol *accessor = symbol_new(env, SYMBOL_METHOD, property->node, property->scope);
    accessor->name = selector;
    accessor->owner = property->owner;
    accessor->modifiers = MODIFIER_IMPLICIT | placement | (property->modifiers & MODIFIER_OPTIONAL);
    accessor->progress = PROGRESS_DONE;
    accessor->type = result;
    member_enter(property->owner, selector, accessor);
}

/* The accessors of this name or, with ACCESS_NONE, the instance variables. */
static void add_parts(Linker *linker, const Symbol *property, Name name, AccessKind access)
{
    if (!property_parts_are_wanted(linker))
        return;
    FOR_SAME_NAME (member, members_named(property->owner, name))
        if (member->kind == (access ? SYMBOL_METHOD : SYMBOL_FIELD) && member->language == LANGUAGE_OBJC &&
            !is_property(member) && !((member->modifiers ^ property->modifiers) & MODIFIER_STATIC))
            property_part_add(linker, member, property, access);
}

/* A use of the variable is a use of the property. A variable that is written comes first in the table. */
static void imply_variable(Linker *linker, const Symbol *property, const char *name)
{
    Symbol *variable =
        &bridge_add(linker, property, LANGUAGE_OBJC, SYMBOL_FIELD, names_of(linker->names, name))->symbol;

    variable->type = property->type;
    add_parts(linker, property, variable->name, ACCESS_NONE);
}

static void imply_for_property(const Env *env, const Symbol *property)
{
    Names *names = env->linker->names;
    const Name getter = cocoa_getter_name(property, property->name);
    const Name setter = cocoa_setter_name(names, property, property->name);

    imply_accessor(env, property, getter, property->type);
    if (!symbol_has(property, MODIFIER_FINAL))
        imply_accessor(env, property, setter, type_leaf(env->arena, TYPE_PRIMITIVE, WORD_void));
    add_parts(env->linker, property, getter, ACCESS_READ);
    add_parts(env->linker, property, setter, ACCESS_WRITE);
    if (!symbol_is_library(property) && !symbol_has(property, MODIFIER_STATIC)) {
        g_autofree char *name = g_strconcat("_", names_text(names, property->name), NULL);
        imply_variable(env->linker, property, name);
    }
}

/* `@synthesize name = variable;` */
static void imply_synthesized(const Env *env, const Symbol *implementation)
{
    FOR_CHILDREN (node, implementation->node) {
        const Symbol *property =
            node->kind == NODE_SYNTHESIZE ? objc_find_property(scope_type(implementation), node->name, false) : NULL;
        if (property)
            imply_variable(env->linker, property, env_text(env, node->size > 1 ? node[1].name : node->name));
    }
}

/* An enum's constants are in the scope around it. Those of an enum without a name belong to no type. */
static void expose_constant(Linker *linker, Symbol *constant)
{
    if (constant->owner && !constant->owner->name)
        constant->owner = constant->scope = NULL;

    Symbol *global = &proxy_new(linker, constant, LANGUAGE_OBJC, SYMBOL_CASE, constant->name)->symbol;
    global->modifiers |= MODIFIER_FILE_PRIVATE; /* to its file, or to those that include its header */
    table_enter(&linker->globals, global->name, global);
}

static const Type *with_base(Arena *arena, const Type *type, const Type *base)
{
    if (type_is(type, TYPE_ARRAY))
        return type_wrap(arena, TYPE_ARRAY, NO_NAME, with_base(arena, type_part(type, 0), base));
    return type_is_primitive(type, WORD_struct) || type_is_primitive(type, WORD_union) ? base : type;
}

/* In `struct { ... } flags;` the variable's type has no name to look up. It is the struct just before. */
void objc_type_by_anonymous_structs(const Env *env)
{
    Map latest = {0}; /* by scope */

    FOR_EACH (item, &env->file->symbols) {
        Symbol *symbol = *item;
        const uint64_t scope = (uintptr_t)symbol->scope + 1;
        const Symbol *anonymous = symbol->kind == SYMBOL_FIELD ? map_get(&latest, scope) : NULL;
        if (symbol_is_anonymous(symbol))
            map_put(&latest, scope, symbol);
        else if (anonymous)
            symbol->type = with_base(env->arena, symbol->type, tables_of(anonymous)->erased);
    }
    map_release(&latest);
}

void objc_imply_members(Linker *linker)
{
    FOR_EACH (file, &linker->files) {
        const Env env = {.linker = linker, .file = file, .arena = linker->arenas};
        const uint32_t written_count = file->unit->language == LANGUAGE_OBJC ? file->symbols.count : 0;

        for (uint32_t i = 0; i < written_count; i++) {
            const Symbol *symbol = file->symbols.items[i];
            if (is_property(symbol) && !symbol->is_merged)
                imply_for_property(&env, symbol);
            else if (symbol->kind == SYMBOL_CASE && !symbol->is_merged && !symbol->is_local &&
                     !symbol_is_library(symbol))
                expose_constant(linker, file->symbols.items[i]);
            else if (symbol->details && scope_type(symbol))
                imply_synthesized(&env, symbol);
        }
    }
}
