/* Calls by name, and what to make of one that no declaration fits. */
#include "graph/languages/kotlin/kotlin.h"
#include "graph/link/lookup.h"
#include "graph/link/unknown.h"

const Type *kotlin_complete(Search *search, EdgeKind kind)
{
    Call *call = search->call;
    Resolver *resolver = call->resolver;
    Candidate *chosen = search->chosen;

    resolver_record(resolver, kind, chosen->method, call->node, search->is_guess);
    if (chosen->infers_owner && call->node->name != SIGN_CONSTRUCTOR)
        resolver_use_type(resolver, chosen->receiver, call->node);
    const Type *result = call_complete(call, chosen);
    kotlin_learn_from_call(call, chosen);
    return kotlin_stored_type(resolver,
                              result ? result : substitute(&resolver->env, search->local_result, &chosen->bindings));
}

/* The library's operators are not worth an edge. */
bool kotlin_try_convention(Call *call, const Type *receiver, Name name, const Type **result)
{
    Search search = {.call = call, .name = name, .has_receiver = true, .receiver = receiver};

    if (receiver)
        kotlin_search(&search);
    if (!search.chosen)
        return false;
    *result = symbol_is_library(search.chosen->method)
                  ? kotlin_stored_type(call->resolver, call_complete(call, search.chosen))
                  : kotlin_complete(&search, EDGE_CALL);
    return true;
}

const Type *kotlin_call_convention(Resolver *resolver, const Node *place, const Type *receiver, Name name,
                                   uint32_t count)
{
    const Type *const unknown[TYPE_MAX_PARTS] = {0};
    Call call = call_begin_typed(resolver, place, unknown, count);
    const Type *result = NULL;

    kotlin_try_convention(&call, receiver, name, &result);
    return result;
}

/* `Name(...)` may invoke an object or a companion, and `Interface { }` makes an instance of a lambda. */
static const Type *call_class(const Search *search)
{
    Call *call = search->call;
    Resolver *resolver = call->resolver;
    const Type *object = kotlin_stored_type(resolver, resolver_meta(resolver, search->constructed));
    const Type *result = NULL;

    resolver_use_type(resolver, search->constructed, call->node);
    if (kotlin_try_convention(call, object, WORD_invoke, &result))
        return result;
    return kotlin_construct_undeclared(call, search->constructed, EDGE_CALL);
}

/* With no receiver to go by, only a name that one method in all the program has is taken. */
static Candidate *guess(Call *call, Name name)
{
    const MethodsNamed *own = resolver_methods_named(call->resolver, LANGUAGE_KOTLIN, name);
    const MethodsNamed *java = resolver_methods_named(call->resolver, LANGUAGE_JAVA, name);
    const MethodsNamed *only = own && java ? NULL : own ? own : java;
    const Symbol *method = only && only->count == 1 && !only->library_has_one ? only->first[0] : NULL;

    if (!method || method->form != METHOD_FORM_METHOD || kotlin_receiver_of(method) || method->is_local ||
        symbol_has(method, MODIFIER_STATIC | MODIFIER_PRIVATE | MODIFIER_PROTECTED | MODIFIER_OVERRIDE) ||
        kotlin_is_object(method->owner) || !call_offer(call, method, NULL))
        return NULL;
    return call_choose(call);
}

/* The class that must have the function, if nothing imports it. */
static const Symbol *likely_owner(const Search *search)
{
    const Type *receiver = type_is(search->receiver, TYPE_META) ? type_part(search->receiver, 0) : search->receiver;
    const Classes classes = kotlin_classes_of(search->call->resolver, receiver);

    if (search->has_receiver)
        return classes.count ? resolver_likely_owner(classes.items[0]->symbol) : NULL;
    const Receivers *receivers = search->implicit ? search->implicit : kotlin_list_receivers(search->call->resolver);
    FOR_EACH (implicit, receivers) {
        const Symbol *owner = resolver_likely_owner(type_symbol(implicit->type));
        if (owner && symbol_is_library(owner))
            return owner;
    }
    return NULL;
}

static bool is_in_composable(const Resolver *resolver)
{
    return resolver->caller && resolver->caller->node && node_attribute(resolver->caller->node, WORD_Composable);
}

/* By convention a capital starts the name of a class, or of a function of Compose. */
static const Type *call_undeclared(const Search *search)
{
    Call *call = search->call;
    Resolver *resolver = call->resolver;
    const bool may_construct =
        java_looks_like_class(env_text(&resolver->env, search->name)) && !is_in_composable(resolver);
    const Type *class =
        may_construct ? kotlin_qualifier(resolver, call->node, search->has_receiver ? &search->receiver : NULL) : NULL;

    if (type_is(class, TYPE_META) && type_symbol(class->parts[0]))
        return kotlin_construct_undeclared(call, class->parts[0], EDGE_CALL);
    if (resolver->trial_depth == 0) {
        const bool is_function =
            kotlin_top_level(resolver, search->name)->is_imported || type_is(search->receiver, TYPE_PACKAGE);
        const Symbol *owner = is_function ? NULL : likely_owner(search);
        const bool is_library = !owner || symbol_is_library(owner);
        const UnknownMethod missing = {owner ? owner->language : LANGUAGE_KOTLIN, is_library ? owner : NULL,
                                       search->name, METHOD_FORM_METHOD, is_function || !is_library};
        resolver_record(resolver, EDGE_CALL, unknown_method(resolver->env.linker, missing), call->node, false);
    }
    return call_complete(call, NULL);
}

/* A built-in function stands for the overloads that are left out, so it is tried with the trailing lambda alone. */
static bool try_builtin_namesake(const Search *search, const Type **result)
{
    Call *call = search->call;
    const uint32_t count = call->arguments.count;
    const uint32_t kept = count > 0 && call->arguments.items[count - 1].is_trailing;
    Call shorter = *call;
    Search again = {
        .call = &shorter, .name = search->name, .has_receiver = search->has_receiver, .receiver = search->receiver};

    shorter.arguments.items += count - kept;
    shorter.arguments.count = kept;
    if (count > kept)
        kotlin_search(&again);
    if (!again.chosen || again.chosen->method->unit->role != ROLE_BUILTIN)
        return false;
    call->arguments.count -= kept;
    call_complete(call, NULL);
    *result = kotlin_complete(&again, EDGE_CALL);
    return true;
}

/* The class that `a.b.Color` spells; NULL for the name of a package. */
static const Symbol *undeclared_class(const Env *env, Name dotted)
{
    const char *text = env_text(env, dotted);
    const char *dot = strrchr(text, '.');

    if (!dot || !java_looks_like_class(dot + 1))
        return NULL;
    return unknown_type(env->linker, LANGUAGE_JAVA, names_intern(env->linker->names, text, (size_t)(dot - text)),
                        names_of(env->linker->names, dot + 1));
}

static bool try_extension_of(const Search *search, const Symbol *class, bool is_guess, const Type **result)
{
    Search again = {.call = search->call, .name = search->name, .has_receiver = true, .receiver = class->type};

    kotlin_search(&again);
    const Parameter *extended = again.chosen ? kotlin_receiver_of(again.chosen->method) : NULL;
    if (!extended || type_symbol(extended->type) != class)
        return false;
    again.is_guess |= is_guess;
    *result = kotlin_complete(&again, EDGE_CALL);
    return true;
}

/* What looks like an undeclared class may be an object, have a companion, or be a constant, as `Color.Blue` is. */
static bool try_extension_of_undeclared(const Search *search, const Type **result)
{
    const Env *env = &search->call->resolver->env;
    const Symbol *class = type_is(search->receiver, TYPE_META) ? type_symbol(search->receiver->parts[0]) : NULL;

    if (!class || class->unit || kotlin_top_level(search->call->resolver, search->name)->count == 0)
        return false;
    const Name package = class->details->package;
    const Name inside = package ? lookup_join_names(env, package, class->name) : NO_NAME;
    const Symbol *outer = undeclared_class(env, package);

    return try_extension_of(search, class, false, result) ||
           try_extension_of(search, unknown_type(env->linker, LANGUAGE_JAVA, inside, WORD_Companion), false, result) ||
           (outer && try_extension_of(search, outer, true, result));
}

static bool may_be_inherited_from_unknown(const Search *search)
{
    const Symbol *owner = likely_owner(search);
    return owner && symbol_is_library(owner) && !symbol_is_library(search->misfit->method) &&
           search->misfit->receiver && !search->misfit->infers_owner &&
           !symbol_has(search->misfit->method, MODIFIER_PRIVATE);
}

/* The code is taken to compile, so if nothing else can be meant, it is the types that are wrong. */
static bool must_mean_misfit(const Search *search)
{
    const Symbol *method = search->misfit->method;

    if (search->constructed && tables_of(search->constructed->symbol)->companion)
        return false;
    if (!kotlin_receiver_of(method))
        return !may_be_inherited_from_unknown(search);
    const Symbol *owner = likely_owner(search);
    return !symbol_is_library(method) && search->misfit->self && !(owner && symbol_is_library(owner));
}

static const Type *call_without_fit(Search *search)
{
    const Type *result = NULL;

    if (search->misfit && must_mean_misfit(search))
        search->chosen = search->misfit;
    else if (search->constructed)
        return call_class(search);
    else if (try_builtin_namesake(search, &result) || try_extension_of_undeclared(search, &result))
        return result;
    else if (search->has_receiver && !search->receiver &&
             !kotlin_top_level(search->call->resolver, search->name)->is_imported)
        search->chosen = guess(search->call, search->name);
    search->is_guess = search->chosen && !symbol_is_library(search->chosen->method);
    return search->chosen ? kotlin_complete(search, EDGE_CALL) : call_undeclared(search);
}

static const Type *resolve_call(Search *search)
{
    const Type *result = NULL;

    if (search->name == WORD_invoke && type_is(search->receiver, TYPE_FUNCTION))
        return kotlin_invoke(search->call, search->receiver);
    kotlin_search(search);
    const bool is_sure = search->chosen && search->chosen->cost < COST_UNCERTAIN_RECEIVER;
    if (!is_sure && kotlin_try_variable(search, &result))
        return result;
    if (!search->chosen)
        return call_without_fit(search);
    /* An import names the extension, whatever the receiver is. */
    if (kotlin_receiver_of(search->chosen->method) && !search->chosen->self &&
        !symbol_is_library(search->chosen->method))
        search->is_guess |= !kotlin_top_level(search->call->resolver, search->name)->is_imported;
    return kotlin_complete(search, EDGE_CALL);
}

const Type *kotlin_type_of_call(Resolver *resolver, const Node *node, const Type *expected)
{
    if (node->name == SIGN_CONSTRUCTOR)
        return kotlin_type_of_delegation(resolver, node);
    const bool has_receiver = node->flags & CALL_HAS_RECEIVER;
    const bool is_safe = has_receiver && node[1].kind == NODE_CHAIN;
    const Type *receiver = has_receiver ? kotlin_type_of_receiver(resolver, node + 1) : NULL;
    const uint32_t local_count = resolver->locals.count;

    if (is_safe)
        kotlin_assume_non_null(resolver, node + 2);
    Call call = call_begin(resolver, node, has_receiver ? node_next(node + 1) : node + 1, expected);
    Search search = {.call = &call, .name = node->name, .has_receiver = has_receiver, .receiver = receiver};
    Frame frame = {.label = node->name};

    kotlin_enter_frame(resolver, &frame);
    const Type *result = resolve_call(&search);
    kotlin_leave_frame(resolver);
    if (!is_safe) {
        kotlin_assume_contract(resolver, node);
        return result;
    }
    resolver->locals.count = local_count;
    return kotlin_nullable(resolver, result);
}
