/* Java's method calls, instance creations and method references.                            JLS 15.9, 15.12, 15.13 */
#include "graph/languages/java/java.h"
#include "graph/link/hierarchy.h"
#include "graph/link/members.h"
#include "graph/link/overrides.h"
#include "graph/link/unknown.h"
#include "graph/link/written.h"
#include "model/module.h"

/* What a lookup found, for deciding what to do when no candidate fits. */
typedef struct {
    const Symbol *type; /* where it looked; NULL if the receiver is unknown */
    bool has_name;      /* some method there has the name */
} Search;

static bool has_narrower_result(const Symbol *method, const Symbol *other)
{
    const Symbol *result = type_symbol(method->type);
    const Symbol *other_result = type_symbol(other->type);

    return result && other_result && result != other_result && hierarchy_ancestor(result, other_result);
}

/* Between unrelated interfaces with equal results the choice is free, and javac takes the more basic one.
 *                                                                                                  JLS 15.12.2.5 */
static bool replaces(const Symbol *method, const Symbol *offered)
{
    const bool in_interface = symbol_is_interface(offered->owner);

    if ((in_interface && hierarchy_ancestor(method->owner, offered->owner)) ||
        (symbol_has(offered, MODIFIER_ABSTRACT) && has_narrower_result(method, offered)))
        return true;
    return in_interface && symbol_is_interface(method->owner) && symbol_has(offered, MODIFIER_ABSTRACT) &&
           tables_of(method->owner)->ancestors.count < tables_of(offered->owner)->ancestors.count &&
           !hierarchy_ancestor(offered->owner, method->owner) && !has_narrower_result(offered, method);
}

/* A method that has been offered hides those that it overrides, or gives way to a better one of its signature. */
static bool is_overridden(Call *call, const Type *class, const Symbol *method)
{
    FOR_CANDIDATES (offered, call) {
        if (offered->method->owner == method->owner ||
            !overrides_in(&call->resolver->env, class->symbol, offered->method, method))
            continue;
        if (replaces(method, offered->method))
            offered->method = method;
        return true;
    }
    return false;
}

static bool offer_methods(Call *call, const Type *class, Name name)
{
    bool has_name = false;

    FOR_EACH (ancestor, &tables_of(class->symbol)->ancestors) {
        const Symbol *owner = (*ancestor)->symbol;
        FOR_SAME_NAME (method, members_named(owner, name)) {
            const bool is_inherited =
                owner == class->symbol || !symbol_is_interface(owner) || !symbol_has(method, MODIFIER_STATIC);
            if (method->kind != SYMBOL_METHOD || !is_inherited ||
                !java_can_access(call->resolver, method, class->symbol))
                continue;
            has_name = true;
            if (!is_overridden(call, class, method))
                call_offer(call, method, class);
        }
    }
    return has_name;
}

static Search offer_members(Call *call, const Type *receiver, Name name)
{
    const Classes classes =
        java_classes_of(call->resolver, type_is(receiver, TYPE_META) ? receiver->parts[0] : receiver);
    Search search = {classes.count ? classes.items[0]->symbol : NULL, false};

    FOR_EACH (class, &classes)
        search.has_name |= offer_methods(call, *class, name);
    if (search.type && !search.type->unit)
        offer_methods(call, resolver_known_type(call->resolver, JAVA_OBJECT), name);
    return search;
}

static Search offer_imported(Call *call, Name name, bool on_demand)
{
    const Env *env = &call->resolver->env;
    Search search = {0};

    FOR_EACH (import, &env->file->imports) {
        if (!import->is_static || import->name != (on_demand ? NO_NAME : name))
            continue;
        const Symbol *type = java_lookup_qualified(env, import->qualifier);
        const bool has_name = type && offer_methods(call, type->type, name);
        if (has_name || (!search.has_name && !on_demand))
            search = (Search){type ? type : java_unknown_qualified(env, import->qualifier), true};
    }
    return search;
}

/* The innermost class with a method of the name is the one searched.                                 JLS 15.12.1 */
static Search offer_unqualified(Call *call, Name name)
{
    const Symbol *open_type = NULL;

    FOR_LOCALS (local, call->resolver) {
        if (local->name)
            continue;
        if (offer_methods(call, local->type, name))
            return (Search){local->symbol, true};
        if (!open_type && resolver_likely_owner(local->symbol) != local->symbol)
            open_type = local->symbol;
    }
    Search search = offer_imported(call, name, false);
    if (!call->candidates) {
        const Search wider = offer_imported(call, name, true);
        search = wider.has_name ? wider : search;
    }
    return search.has_name ? search : (Search){open_type, false};
}

/* With no receiver to go by, only a name that one method in all the program has is taken. */
static void offer_guess(Call *call, Name name)
{
    const MethodsNamed *same_name = resolver_methods_named(call->resolver, LANGUAGE_JAVA, name);

    if (same_name && same_name->count == 1 && !same_name->library_has_one &&
        !symbol_has(same_name->first[0], MODIFIER_STATIC) &&
        unit_reach(call->resolver->env.file->unit, same_name->first[0]->unit) != REACH_NONE &&
        java_can_access(call->resolver, same_name->first[0], same_name->first[0]->owner))
        call_offer(call, same_name->first[0], NULL);
}

static Candidate *choose(Call *call, Search search)
{
    const bool may_be_unseen = !search.type || (tables_of(search.type)->has_unknown_ancestor && call->candidates &&
                                                !symbol_is_library(call->candidates->method));
    Candidate *chosen = may_be_unseen ? call_choose(call) : call_choose_surely(call);

    call->is_guess |= chosen && !search.type;
    return chosen;
}

static void record(Call *call, EdgeKind kind, const Candidate *chosen, const Symbol *type, Name name)
{
    Resolver *resolver = call->resolver;
    const bool is_constructor = name == SIGN_CONSTRUCTOR;

    if (resolver->trial_depth > 0 || (is_constructor && !type))
        return;
    const UnknownMethod missing = {LANGUAGE_JAVA, chosen || is_constructor ? type : resolver_likely_owner(type), name,
                                   is_constructor ? METHOD_FORM_CONSTRUCTOR : METHOD_FORM_METHOD, false};
    resolver_record(resolver, kind, chosen ? chosen->method : unknown_method(resolver->env.linker, missing), call->node,
                    call->is_guess);
}

static Candidate *choose_constructor(Call *call, const Type *type)
{
    if (!type_symbol(type))
        return NULL;
    FOR_SAME_NAME (constructor, members_named(type->symbol, SIGN_CONSTRUCTOR)) {
        const bool is_inherited = symbol_has(constructor, MODIFIER_PROTECTED) && node_child(call->node, NODE_TYPE);
        Candidate *candidate = is_inherited || java_can_access(call->resolver, constructor, type->symbol)
                                   ? call_offer(call, constructor, type)
                                   : NULL;
        if (candidate)
            candidate->infers_owner = true;
    }
    return call_choose_surely(call);
}

static const Type *construct(Call *call, EdgeKind kind, const Type *type)
{
    Candidate *chosen = choose_constructor(call, type);

    record(call, kind, chosen, type_symbol(type), SIGN_CONSTRUCTOR);
    const Type *result = call_complete(call, chosen);
    return result && type && type->size <= type->count ? result : type; /* only `<>` leaves parts to infer */
}

/* Three methods have results that no declaration spells. `invoke` is Kotlin's.                 JLS 10.7, 15.12.2.6 */
static const Type *special_result(Resolver *resolver, const Node *node, const Type *receiver, const Type *result)
{
    if (node->name == WORD_clone && type_is(receiver, TYPE_ARRAY))
        return receiver;
    if (node->name == WORD_invoke && type_is(receiver, TYPE_FUNCTION)) {
        const Type *function = java_function_of(resolver, receiver);
        return function->parts[function->count - 1];
    }
    if (node->name != WORD_getClass)
        return java_stored_type(resolver, result);
    const Type *erased = substitute_erase(&resolver->env, receiver);
    return type_named(resolver->env.arena, resolver_known(resolver, JAVA_CLASS), &erased, 1);
}

/* Nothing is expected of a receiver or of a `var`'s value. Each is a first child, which follows its parent. */
static bool stands_alone(const Node *call)
{
    const Node *parent = call - 1;

    if (parent->size == 1)
        return false;
    return parent->kind == NODE_MEMBER || parent->kind == NODE_VARIABLE ||
           (parent->kind == NODE_CALL && parent->flags & CALL_HAS_RECEIVER);
}

static bool has_generic_parameter(const Symbol *method)
{
    for (uint32_t i = 0; i < method->parameter_count; i++)
        if (method->parameters[i].type && method->parameters[i].type->is_generic)
            return true;
    return false;
}

/* A variable that nothing constrains becomes its bound: `<T extends View> T find(int)` gives a View.    JLS 18.4 */
static void bind_unconstrained(const Call *call, Candidate *chosen)
{
    if (!chosen || chosen->method->generic_count == 0 || !stands_alone(call->node) ||
        has_generic_parameter(chosen->method))
        return;
    FOR_EACH (binding, &chosen->bindings)
        if (binding->is_open && !binding->type)
            binding->type = substitute(&call->resolver->env, binding->variable->type, &chosen->bindings);
}

const Type *java_type_of_call(Resolver *resolver, const Node *node, const Type *expected)
{
    const bool has_receiver = node->flags & CALL_HAS_RECEIVER;
    const Type *receiver = has_receiver ? type_of(resolver, node + 1, NULL) : NULL;
    Call call = call_begin(resolver, node, has_receiver ? node_next(node + 1) : node + 1, expected);

    if (node->name == SIGN_CONSTRUCTOR)
        return construct(&call, EDGE_CALL, receiver);
    const Search search =
        has_receiver ? offer_members(&call, receiver, node->name) : offer_unqualified(&call, node->name);
    if (has_receiver && !search.type) {
        offer_methods(&call, resolver_known_type(resolver, JAVA_OBJECT), node->name);
        offer_guess(&call, node->name);
    }
    Candidate *chosen = choose(&call, search);
    record(&call, EDGE_CALL, chosen, search.type, node->name);
    bind_unconstrained(&call, chosen);
    return special_result(resolver, node, receiver, call_complete(&call, chosen));
}

static const Type *created_type(Resolver *resolver, const Node *node, const Type *outer)
{
    const Node *written = node_type_child(node);
    const Symbol *own = resolver_own_type(resolver);

    if (!written) /* an enum's constant */
        return own ? own->type : NULL;
    const Type *inner = outer ? written_member(&resolver->env, outer, written->name, written + 1, written) : NULL;
    resolver_use_type(resolver, inner, written);
    return inner ? inner : resolver_written(resolver, written);
}

const Type *java_type_of_new(Resolver *resolver, const Node *node, const Type *expected)
{
    const bool has_outer = node->flags & NEW_HAS_OUTER;
    const Type *type = created_type(resolver, node, has_outer ? type_of(resolver, node + 1, NULL) : NULL);
    const Node *body = node_child(node, NODE_TYPE);
    const Symbol *anonymous = body ? map_get(&resolver->env.file->by_node, (uintptr_t)body) : NULL;
    Call call = call_begin(resolver, node, has_outer ? node_next(node + 1) : node + 1, expected);

    if (anonymous && type_symbol(type) &&
        (symbol_is_interface(type->symbol) || (!type->symbol->unit && call.arguments.count == 0)))
        call_complete(&call, NULL);
    else
        type = construct(&call, EDGE_CALL, type);
    if (!anonymous)
        return type;
    resolver_record(resolver, EDGE_TYPE_USE, anonymous, node, false);
    resolver_record(resolver, EDGE_CALL, tables_of(anonymous)->initializers[false], node, false);
    resolve_local_declaration(resolver, anonymous);
    return anonymous->type;
}

/* With no parameter types to go by, a reference means the one method of its name. */
static const Symbol *exact_method(Resolver *resolver, const Symbol *type, Name name, bool *is_guess)
{
    const Symbol *found = NULL;

    FOR_EACH (ancestor, &tables_of(type)->ancestors) {
        FOR_SAME_NAME (method, members_named((*ancestor)->symbol, name)) {
            if (method->kind != SYMBOL_METHOD || !java_can_access(resolver, method, type))
                continue;
            *is_guess |= found && found->owner == method->owner && !symbol_is_library(found);
            found = found ? found : method;
        }
        if (name == SIGN_CONSTRUCTOR)
            break;
    }
    return found;
}

static const Type *refer_blindly(Resolver *resolver, const Node *node, const Type *target)
{
    const Classes classes = java_classes_of(resolver, target);
    const Symbol *type = classes.count ? classes.items[0]->symbol : NULL;
    Call call = call_begin_typed(resolver, node, NULL, 0);
    const Candidate found = {.method = type ? exact_method(resolver, type, node->name, &call.is_guess) : NULL};

    record(&call, EDGE_REFERENCE, found.method ? &found : NULL, type, node->name);
    return NULL;
}

static const Type *with_result(Resolver *resolver, const Type *function, const Type *first, const Type *result)
{
    const Type *parts[TYPE_MAX_PARTS];

    for (uint32_t i = 0; i + 1 < function->count; i++)
        parts[i] = i == 0 && first ? first : function->parts[i];
    parts[function->count - 1] = java_stored_type(resolver, result);
    return type_list(resolver->env.arena, TYPE_FUNCTION, parts, function->count);
}

/* `Type::name` is an instance method that takes the first parameter as its receiver, or else a static one. */
static bool try_unbound(Resolver *resolver, const Node *node, const Type *target, const Type *function,
                        const Type **type)
{
    const Type *first = function->count > 1 ? function->parts[0] : NULL;

    if (function->count < 2 || java_conversion(resolver, java_box(resolver, first), target) == CONVERSION_NONE)
        return false;
    const Type *view = target->count == 0 ? java_view(resolver, first, type_symbol(target)) : NULL;
    Call call = call_begin_typed(resolver, node, function->parts + 1, function->count - 2U);
    const Search search = offer_members(&call, view ? view : target, node->name);
    Candidate *chosen = call_choose(&call);
    if (!chosen || symbol_has(chosen->method, MODIFIER_STATIC))
        return false;
    record(&call, EDGE_REFERENCE, chosen, search.type, node->name);
    *type = with_result(resolver, function, first ? first : target,
                        special_result(resolver, node, target, call_complete(&call, chosen)));
    return true;
}

static const Type *with_open_arguments(Resolver *resolver, const Type *type)
{
    const Type *const unknown[TYPE_MAX_PARTS] = {0};
    return type->count
               ? type
               : type_named(resolver->env.arena, type->symbol, unknown, tables_of(type->symbol)->variables.count);
}

/* The built-in declarations leave out overloads, but a functional interface's method has none. */
static bool knows_overloads(const Symbol *type, Name name)
{
    const Symbol *functional = tables_of(type)->functional;
    return !symbol_is_library(type) || (functional && functional->name == name);
}

/* Its type is a TYPE_FUNCTION like a lambda's, or void if no method takes the parameters that are expected. */
const Type *java_type_of_reference(Resolver *resolver, const Node *node, const Type *expected)
{
    const Type *receiver = type_of(resolver, node_expression_child(node), NULL);
    const Type *target = type_is(receiver, TYPE_META) ? receiver->parts[0] : receiver;
    const Type *function = java_function_of(resolver, expected);
    const Type *type = NULL;

    if (node->name == SIGN_CONSTRUCTOR && !type_symbol(target))
        return function ? with_result(resolver, function, NULL, target) : NULL;
    if (!function)
        return refer_blindly(resolver, node, target);
    if (target != receiver && node->name != SIGN_CONSTRUCTOR && try_unbound(resolver, node, target, function, &type))
        return type;

    Call call = call_begin_typed(resolver, node, function->parts, function->count - 1U);
    call.expected = type_result(function);
    if (node->name == SIGN_CONSTRUCTOR) {
        type = construct(&call, EDGE_REFERENCE, with_open_arguments(resolver, target));
        return call.candidates || symbol_is_library(target->symbol) ? with_result(resolver, function, NULL, type)
                                                                    : resolver_primitive(resolver, WORD_void);
    }
    const Search search = offer_members(&call, target, node->name);
    Candidate *chosen = choose(&call, search);
    if (!chosen && search.has_name && knows_overloads(search.type, node->name) && resolver->trial_depth > 0)
        return resolver_primitive(resolver, WORD_void);
    if (!chosen)
        return refer_blindly(resolver, node, target);
    record(&call, EDGE_REFERENCE, chosen, search.type, node->name);
    return with_result(resolver, function, NULL, call_complete(&call, chosen));
}

static const Node *explicit_constructor_call(const Node *body)
{
    FOR_CHILDREN (statement, body) {
        const Node *call = statement->kind == NODE_OPAQUE ? node_last_child(statement) : statement; /* `o.super()` */
        if (call && call->kind == NODE_CALL && call->name == SIGN_CONSTRUCTOR)
            return call;
    }
    return NULL;
}

/* A constructor calls `super()` unless it says otherwise, and then the initializers.                   JLS 12.5 */
void java_enter_method(Resolver *resolver, const Symbol *method, const Node *body)
{
    if (method->form != METHOD_FORM_CONSTRUCTOR || !method->owner)
        return;
    const bool is_compiled = method->unit->is_compiled; /* then its code has the call, whether written or not */
    const Node *explicit = body && !is_compiled ? explicit_constructor_call(body) : NULL;
    const Type *superclass = is_compiled ? NULL : hierarchy_superclass(method->owner);

    if (!explicit && superclass && !symbol_is_library(superclass->symbol))
        FOR_SAME_NAME (constructor, members_named(superclass->symbol, SIGN_CONSTRUCTOR))
            if (constructor->parameter_count == 0)
                resolver_record(resolver, EDGE_CALL, constructor, method->node, false);
    if (explicit ? explicit[1].kind != NODE_SELF : !symbol_has(method, MODIFIER_CONVENIENCE))
        resolver_record(resolver, EDGE_CALL, tables_of(method->owner)->initializers[false], method->node, false);
}
