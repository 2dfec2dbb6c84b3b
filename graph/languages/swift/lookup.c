/* What a Swift name can mean: members, globals and types. */
#include "graph/languages/swift/modules.h"
#include "graph/languages/swift/swift.h"
#include "graph/link/members.h"
#include "graph/link/overrides.h"
#include "graph/link/written.h"
#include "graph/resolve/bodies.h"
#include "model/module.h"

static bool is_wanted(const Symbol *symbol, Wanted wanted)
{
    if (symbol->kind == SYMBOL_CASE)
        return (symbol->parameter_count > 0) == (wanted == WANT_FUNCTION);
    if (symbol->kind == SYMBOL_FIELD || symbol_is_method(symbol, METHOD_FORM_PROPERTY))
        return wanted == WANT_VALUE;
    return symbol->kind == SYMBOL_METHOD && wanted == WANT_FUNCTION;
}

static bool is_inside(const Resolver *resolver, const Symbol *type)
{
    const Symbol *own = resolver_own_type(resolver);

    while (own && own != type)
        own = own->owner;
    return own != NULL;
}

static bool is_unavailable(const Symbol *member)
{
    if (member->unit->role == ROLE_BUILTIN) /* none is, and they are most of what is looked up */
        return false;
    FOR_CHILDREN (attribute, member->node)
        if (attribute->kind == NODE_ATTRIBUTE && attribute->name == WORD_available && node_child(attribute, NODE_LABEL))
            return true;
    return false;
}

static bool can_access(const Resolver *resolver, const Symbol *member)
{
    if (member->language != LANGUAGE_SWIFT || is_unavailable(member))
        return false;
    if ((member->unit->is_test && !resolver->env.file->unit->is_test) ||
        !(member->owner ? swift_can_reach : swift_can_name)(&resolver->env, member))
        return false;
    if (!symbol_has(member, MODIFIER_PRIVATE | MODIFIER_FILE_PRIVATE))
        return true;
    return member->unit == resolver->env.file->unit &&
           (!symbol_has(member, MODIFIER_PRIVATE) || !member->owner || is_inside(resolver, member->owner));
}

static bool is_static(const Symbol *member)
{
    return symbol_has(member, MODIFIER_STATIC) || symbol_is_method(member, METHOD_FORM_CONSTRUCTOR);
}

void swift_visit_members(Resolver *resolver, const Type *receiver, Name name, Wanted wanted, MemberVisit *visit,
                         void *context)
{
    const bool is_type = type_is(receiver, TYPE_META);
    const Type *self = swift_reduce(resolver, swift_stored_type(resolver, is_type ? receiver->parts[0] : receiver));
    const Bounds bounds = swift_bounds_of(resolver, self);

    FOR_EACH (bound, &bounds)
        FOR_EACH (ancestor, &tables_of((*bound)->symbol)->ancestors)
            FOR_SAME_NAME (member, members_named((*ancestor)->symbol, name))
                if (is_static(member) == is_type && is_wanted(member, wanted) && can_access(resolver, member))
                    visit(context, member, *bound, self);
}

/* A module's own declarations hide those of the project's other modules. */
void swift_visit_globals(Resolver *resolver, Name name, Wanted wanted, MemberVisit *visit, void *context)
{
    const Unit *unit = resolver->env.file->unit;
    Symbol *same_name = map_get(&resolver->env.linker->globals, name);
    bool has_own = false;

    FOR_SAME_NAME (global, same_name)
        has_own |= units_share_module(global->unit, unit) && is_wanted(global, wanted) && can_access(resolver, global);
    FOR_SAME_NAME (global, same_name)
        if (is_wanted(global, wanted) && can_access(resolver, global) &&
            (!has_own || units_share_module(global->unit, unit) || symbol_is_library(global)))
            visit(context, global, NULL, NULL);
}

void swift_visit_guesses(Resolver *resolver, Name name, bool wants_static, Wanted wanted, MemberVisit *visit,
                         void *context)
{
    const MethodsNamed *same_name = resolver_methods_named(resolver, LANGUAGE_SWIFT, name);

    if (!same_name || same_name->library_has_one || same_name->count > COUNT_OF(same_name->first))
        return;
    for (uint32_t i = 0; i < same_name->count; i++) {
        const Symbol *member = same_name->first[i];
        const bool is_likely = member != resolver->caller && swift_can_guess(&resolver->env, member) &&
                               (!resolver->postfix.is_foreign || symbol_is_library(member->owner));
        if (is_likely && is_static(member) == wants_static && is_wanted(member, wanted) && can_access(resolver, member))
            visit(context, member, NULL, NULL);
    }
}

/* An imported method has no parameter types to compete by, so it hides what it overrides or implements. */
static bool hides(const Call *call, const Symbol *imported, const Symbol *member)
{
    return imported->is_proxy && imported->owner && member->owner && !member->is_proxy &&
           member->kind == SYMBOL_METHOD && overrides_in(&call->resolver->env, imported->owner, member, imported);
}

/* For the same reason, a requirement yields to what a class offers for it across the bridge. */
static bool meets(const Call *call, const Symbol *offered, const Symbol *requirement)
{
    if (!symbol_has(requirement, MODIFIER_ABSTRACT) || !(offered->is_proxy || requirement->is_proxy) ||
        !offered->owner || symbol_is_interface(offered->owner) || symbol_is_library(offered))
        return false;
    return is_wanted(offered, WANT_VALUE) || overrides_in(&call->resolver->env, offered->owner, offered, requirement);
}

/* A member comes twice only through another bound, or through an operator's other operand. */
static bool is_covered(const Call *call, const Symbol *member, const Type *bound)
{
    if (call->has_imported || member->is_proxy || member->form == METHOD_FORM_OPERATOR ||
        (call->candidates && call->candidates->receiver != bound))
        FOR_CANDIDATES (offered, call)
            if (offered->method == member || hides(call, offered->method, member) ||
                meets(call, offered->method, member))
                return true;
    return false;
}

void swift_offer(void *context, const Symbol *member, const Type *bound, const Type *self)
{
    Call *call = context;

    if (is_covered(call, member, bound))
        return;
    Candidate *candidate = call_offer(call, member, bound);
    if (!candidate)
        return;
    call->has_imported |= member->is_proxy;
    bodies_property_type(call->resolver->env.linker, member);
    candidate->self = self;
    candidate->infers_owner = is_static(member);
}

void swift_offer_if_inheritable(void *context, const Symbol *member, const Type *bound, const Type *self)
{
    const Symbol *owner = member->owner;

    if (symbol_is_library(owner) && (!owner->unit || owner->form == TYPE_FORM_CLASS || symbol_is_interface(owner)))
        swift_offer(context, member, bound, self);
}

static const Type *instance_of(Resolver *resolver, const Symbol *type)
{
    return symbol_is_interface(type) ? type_variable(resolver->env.arena, type) : type->type;
}

const Type *swift_self(Resolver *resolver)
{
    const Symbol *member = resolver->env.scope;

    while (member && !symbol_is_member(member))
        member = member->scope;
    if (!member)
        return NULL;
    const Type *instance = instance_of(resolver, member->owner);
    return symbol_has(member, MODIFIER_STATIC) ? resolver_meta(resolver, instance) : instance;
}

const Type *swift_implicit_receiver(Resolver *resolver, const Local *boundary)
{
    return boundary->symbol == resolver_own_type(resolver)
               ? swift_self(resolver)
               : resolver_meta(resolver, instance_of(resolver, boundary->symbol));
}

const Type *swift_initial_receiver(Resolver *resolver, const Local *boundary)
{
    const Symbol *scope = resolver->env.scope;

    return scope->kind != SYMBOL_METHOD || scope->form == METHOD_FORM_INITIALIZER
               ? resolver_meta(resolver, instance_of(resolver, boundary->symbol))
               : NULL;
}

static const Type *as_receiver(Resolver *resolver, const Type *type, const Node *place)
{
    resolver_use_type(resolver, type, place);
    return resolver_meta(resolver, type);
}

const Type *swift_type_named(Resolver *resolver, const Node *node)
{
    const Symbol *own = resolver_own_type(resolver);

    if (node->name == WORD_Self)
        return own ? resolver_meta(resolver, instance_of(resolver, own)) : NULL;
    if (node->name == WORD_Any)
        return resolver_meta(resolver, resolver_primitive(resolver, WORD_Any));
    const FoundType found = lookup_type(&resolver->env, node->name, node);
    return found.symbol ? as_receiver(resolver, written_instance(&resolver->env, found, node + 1, node), node) : NULL;
}

const Type *swift_nested_type(Resolver *resolver, const Type *receiver, const Node *node)
{
    if (type_is(receiver, TYPE_PACKAGE)) {
        const FoundType found = {swift_lookup_in_module(&resolver->env, receiver->name, node->name), NULL};
        return found.symbol
                   ? as_receiver(resolver, written_instance(&resolver->env, found, node_next(node + 1), node), node)
                   : NULL;
    }
    if (!type_is(receiver, TYPE_META))
        return NULL;
    const Type *outer = swift_reduce(resolver, receiver->parts[0]);
    const Bounds bounds = swift_bounds_of(resolver, outer);
    FOR_EACH (bound, &bounds)
        if (lookup_member_type(&resolver->env, (*bound)->symbol, node->name))
            return as_receiver(resolver, written_member(&resolver->env, outer, node->name, node_next(node + 1), node),
                               node);
    return NULL;
}

static void note_member(void *has_member, const Symbol *member, const Type *bound, const Type *self)
{
    (void)member, (void)bound, (void)self;
    *(bool *)has_member = true;
}

bool swift_has_member(Resolver *resolver, const Type *receiver, Name name)
{
    bool has_member = false;

    for (Wanted wanted = WANT_VALUE; !has_member && wanted <= WANT_FUNCTION; wanted++)
        swift_visit_members(resolver, receiver, name, wanted, note_member, &has_member);
    return has_member;
}
