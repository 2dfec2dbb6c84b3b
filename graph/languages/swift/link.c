/* Swift's answers to the linker. */
#include "graph/languages/swift/link.h"

#include "base/descriptor.h"
#include "graph/languages/swift/descriptors.h"
#include "graph/languages/swift/modules.h"
#include "graph/link/ids.h"
#include "graph/link/members.h"
#include "graph/link/unknown.h"
#include "graph/naming.h"
#include "graph/resolve/bodies.h"

static uint32_t implied_modifiers(const Symbol *symbol)
{
    const Symbol *scope = symbol->scope;
    const uint32_t placement = symbol->kind == SYMBOL_CASE ? MODIFIER_STATIC : 0;

    if (!scope || !scope->details)
        return 0;
    if (symbol_is_interface(scope))
        return (scope->modifiers & MODIFIER_PUBLIC) | MODIFIER_ABSTRACT;
    if (symbol_has(symbol, ACCESS_MODIFIERS) || (scope->kind != SYMBOL_EXTENSION && symbol->kind != SYMBOL_CASE))
        return placement;
    return placement |
           (symbol_has(scope, MODIFIER_PRIVATE) ? MODIFIER_FILE_PRIVATE : scope->modifiers & ACCESS_MODIFIERS);
}

static const Symbol *known_type(Linker *linker, const char *spelling)
{
    const Name name = names_of(linker->names, spelling);
    const Symbol *found = NULL;

    FOR_SAME_NAME (symbol, map_get(&linker->globals, name))
        if (symbol->kind == SYMBOL_TYPE && symbol->language == LANGUAGE_SWIFT &&
            (!found || symbol->unit->role == ROLE_BUILTIN))
            found = symbol;
    return found ? found : unknown_type(linker, LANGUAGE_SWIFT, NO_NAME, name);
}

static void find_known(Linker *linker)
{
#define X(constant, name) linker->known[constant] = known_type(linker, name);
    SWIFT_KNOWN_TYPES(X)
#undef X
#define X(constant, spelling) linker->spelled[constant] = names_of(linker->names, spelling);
    SWIFT_KNOWN_NAMES(X)
#undef X
    swift_choose_toolkit_aliases(linker);
}

static const Type *unwritten_result(const Env *env, G_GNUC_UNUSED const Symbol *method)
{
    return type_leaf(env->arena, TYPE_TUPLE, NO_NAME);
}

/* Overloads may differ in their parameters' types alone. */
static void append_parameter_types(GString *out, const Names *names, const Symbol *method)
{
    for (uint32_t i = 0; i < method->parameter_count; i++)
        naming_type(g_string_append_c(out, i ? ',' : '<'), names, method->parameters[i].type, notation_of(method));
    if (method->parameter_count > 0)
        g_string_append_c(out, '>');
}

static void append_id(GString *out, const Names *names, const Symbol *symbol)
{
    if (symbol->kind == SYMBOL_TYPE)
        naming_qualified(out, names, symbol);
    else
        ids_append_member(out, names, symbol);
    if (symbol->kind == SYMBOL_METHOD)
        append_parameter_types(out, names, symbol);
}

DESCRIPTOR(LinkRules, SWIFT_LINK_RULES, {
    .has_packages = false,
    .has_headers = false,
    .has_extensions = true,
    .has_local_functions = true,
    .merges_initializers = false,
    .attributes_run_code = true,
    .implied_modifiers = implied_modifiers,
    .redeclares = swift_redeclares,
    .start = swift_modules_build,
    .release = swift_modules_release,
    .awaits_join = NULL,
    .find_known = find_known,
    .join_declarations = NULL,
    .join_redeclarations = NULL,
    .lookup_extended = swift_lookup_extended,
    .has_member_types = true,
    .inherits_private_types = true,
    .builtins_prefer_builtins = true,
    .undeclared_language = LANGUAGE_OBJC, /* the two share their frameworks */
    .lookup_in_file = swift_lookup_in_file,
    .lookup_qualified = swift_lookup_in_module,
    .shares_private = NULL,
    .can_name = swift_can_name,
    .has_root_class = false,
    .has_raw_types = false,
    .has_associated_types = true,
    .has_where_clauses = true,
    .bare_name_has_own_arguments = true,
    .written_type = swift_written_type,
    .written_interface = NULL,
    .unwritten_result = unwritten_result,
    .imply_bounds = swift_imply_bounds,
    .add_supertype = swift_add_supertype,
    .imply_supertypes = swift_imply_supertypes,
    .override_family = LANGUAGE_SWIFT,
    .interfaces_have_extensions = true,
    .can_override = NULL,
    .signatures_match = swift_signatures_match,
    .imply_members = NULL,
    .inspect_members = NULL,
    .imply_across_files = NULL,
    .imply_after_inference = swift_imply_initializers,
    .resolve_file = bodies_resolve,
    .guesses_fields = true,
    .lists_structs = true,
    .implies_accessors = false,
    .append_id = append_id,
});
