/* Swift's supertypes and overrides. */
#include "graph/link/hierarchy.h"
#include "graph/languages/swift/link.h"
#include "graph/languages/swift_objc/bridge.h"
#include "graph/link/substitute.h"
#include "graph/link/unknown.h"
#include "graph/link/written.h"

/* Apple's naming guidelines end a protocol's name with its role or with a capability. */
static bool sounds_like_protocol(const char *name)
{
    static const char *const endings[] = {"Delegate", "DataSource", "Protocol", "able", "ible", "ing", "Provider"};

    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (g_str_has_suffix(name, endings[i]))
            return true;
    return false;
}

static SupertypeForm decide_form(const Env *env, const Symbol *type, const Symbol *supertype, bool may_be_class)
{
    if (symbol_is_interface(type))
        return SUPERTYPE_EXTENDS;
    if (supertype->form != TYPE_FORM_UNKNOWN)
        return symbol_is_interface(supertype) ? SUPERTYPE_IMPLEMENTS : SUPERTYPE_EXTENDS;
    return may_be_class && !sounds_like_protocol(env_text(env, supertype->name)) ? SUPERTYPE_EXTENDS
                                                                                 : SUPERTYPE_IMPLEMENTS;
}

static void add_resolved(const Env *env, Symbol *type, const Type *supertype, const Node *place, bool is_first)
{
    const Symbol *symbol = type_symbol(supertype);

    if (type_is(supertype, TYPE_COMPOSED)) {
        /* `Codable` is shown as it is written, and its parts are implied. */
        const Node *written = place ? node_type_child(place) : NULL;
        const bool is_alias = written && written->kind == NODE_NAMED_TYPE;
        for (uint32_t i = 0; i < supertype->count; i++)
            add_resolved(env, type, supertype->parts[i], is_alias ? NULL : place, false);
        if (is_alias)
            add_resolved(env, type, unknown_alias(env->linker, LANGUAGE_SWIFT, written->name)->type, place, false);
    } else if (symbol && type->form == TYPE_FORM_ENUM &&
               (symbol->form == TYPE_FORM_STRUCT || symbol->form == TYPE_FORM_CLASS)) {
        tables_of(type)->raw_value = supertype;
        supertypes_imply(env, type, SWIFT_RAW_REPRESENTABLE, SUPERTYPE_IMPLEMENTS);
    } else if (symbol) {
        supertypes_add(env, type, supertype, decide_form(env, type, symbol, is_first && type->form == TYPE_FORM_CLASS),
                       place);
    }
}

/* An extension's protocols are named from the top of the file: `extension Version.FormatStyle: FormatStyle`. */
void swift_add_supertype(const Env *env, Symbol *type, const Node *node, bool is_first)
{
    Env naming = *env;

    if (env->scope->kind == SYMBOL_EXTENSION && env->scope->node->kind == NODE_EXTENSION)
        naming.scope = NULL;
    add_resolved(env, type, written_type(&naming, node_type_child(node)), node, is_first);
}

static bool has_payloads(const Symbol *type)
{
    FOR_EACH (member, &type->details->members)
        if ((*member)->kind == SYMBOL_CASE && node_child((*member)->node, NODE_PARAMETER))
            return true;
    return false;
}

void swift_imply_supertypes(const Env *env, Symbol *type)
{
    if (type->form == TYPE_FORM_ACTOR)
        supertypes_imply(env, type, SWIFT_ACTOR, SUPERTYPE_IMPLEMENTS);
    if (type->form == TYPE_FORM_ENUM && !has_payloads(type))
        supertypes_imply(env, type, SWIFT_HASHABLE, SUPERTYPE_IMPLEMENTS);
}

/* Only a difference in types that mention no generics tells overloads apart for certain. */
static bool may_be_same(const Type *mine, const Type *theirs)
{
    if (!mine || !theirs || mine->kind == TYPE_VARIABLE || mine->kind == TYPE_DEPENDENT ||
        theirs->kind == TYPE_VARIABLE || theirs->kind == TYPE_DEPENDENT)
        return true;
    if (mine->kind != theirs->kind || mine->symbol != theirs->symbol)
        return false;
    for (uint32_t i = 0; i < MIN(mine->count, theirs->count); i++)
        if (!may_be_same(mine->parts[i], theirs->parts[i]))
            return false;
    return true;
}

static const Type *without_optional(const Env *env, const Type *type)
{
    return type_symbol(type) == env->linker->known[SWIFT_OPTIONAL] ? type_part(type, 0) : type;
}

static bool parameters_match(const Env *env, const Type *type, const Symbol *method, const Symbol *base)
{
    for (uint32_t i = 0; i < method->parameter_count; i++) {
        const Type *theirs = substitute_member(env, base->parameters[i].type, base->owner, type);
        if (!bridge_label_matches(env->linker->names, &base->parameters[i], method->parameters[i].label) ||
            !may_be_same(without_optional(env, method->parameters[i].type), without_optional(env, theirs)))
            return false;
    }
    return true;
}

bool swift_signatures_match(const Env *env, const Symbol *type, const Symbol *method, const Symbol *base)
{
    if (base->parameter_count != method->parameter_count)
        return false;
    /* What a protocol's extension adds is not dispatched, so it cannot be overridden. */
    if (symbol_is_interface(base->owner) ? !symbol_has(base, MODIFIER_ABSTRACT) : base->owner == method->owner)
        return false;
    return parameters_match(env, type->type, method, base);
}
