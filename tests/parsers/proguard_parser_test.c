#include "parsers/proguard/proguard.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>

typedef struct {
    const char *why, *text, *expected;
} RuleCase;

static void dump_members(GString *out, const ClassSpecification *class)
{
    FOR_EACH (member, &class->members) {
        g_string_append_printf(out, " [%s %s", member->matches_fields ? "field" : "method",
                               member->type ? member->type : "-");
        FOR_EACH (name, &member->names)
            g_string_append_printf(out, " %s", *name);
        FOR_EACH (type, &member->parameters)
            g_string_append_printf(out, " :%s", *type);
        g_string_append_c(out, ']');
    }
}

/* The rules, the class path and the problems, joined by ` | `. */
static char *dump(const KeepRules *rules)
{
    GString *out = g_string_new(NULL);

    FOR_EACH (rule, &rules->rules) {
        rule_describe(g_string_append(out, " | "), rule);
        dump_members(out, &rule->target);
    }
    FOR_EACH (entry, &rules->class_path) {
        g_string_append_printf(out, " | %s %s", entry->is_library ? "library" : "program", entry->disk_path);
        FOR_EACH (pattern, &entry->filter)
            g_string_append_printf(out, " (%s)", *pattern);
    }
    FOR_EACH (problem, &rules->problems)
        g_string_append_printf(out, " | %u:%u %s: %s", problem->place.line, problem->place.column,
                               problem->is_error ? "error" : "warning", problem->message);
    return g_string_free(g_string_erase(out, 0, (gssize)MIN(out->len, strlen(" | "))), FALSE);
}

static void expect_rules(const RuleCase *cases, size_t count)
{
    const char *const properties[] = {"sdk=/opt/sdk", NULL};

    for (size_t i = 0; i < count; i++) {
        KeepRules rules = {0};
        proguard_read_text(&rules, &(RuleSource){"r.pro", "app/r.pro", properties}, cases[i].text,
                           strlen(cases[i].text));
        g_autofree char *found = dump(&rules);
        cr_expect_str_eq(found, cases[i].expected, "%s: `%s` gave `%s`", cases[i].why, cases[i].text, found);
        rules_release(&rules);
    }
}

Test(proguard_parser, splits_words)
{
    static const RuleCase cases[] = {
        {"nothing", "", ""},
        {"no spaces", "-keep class A{int f;}-dontwarn", "-keep class A { ... } [field int f]"},
        {"a comment inside a word", "-keep class A#B\n-keep class C", "-keep class A | -keep class C"},
        {"quotes", "-keep class 'a.B' { \"int\" f; }", "-keep class a.B { ... } [field int f]"},
        {"a sign in quotes", "-renamesourcefileattribute '# (x)' -repackageclasses ''", ""},
        {"a byte order mark and CRLF", "\xEF\xBB\xBF-keep\r\nclass A\r\n-x",
         "-keep class A | 3:1 warning: unknown option `-x`; it is ignored"},
        {"CR alone", "# a\r-keep class A\r-x", "-keep class A | 3:1 warning: unknown option `-x`; it is ignored"},
        {"prefixes", "-k class A -keepclassesw,allowob,inc class B",
         "-keep class A | -keepclasseswithmembers,allowobfuscation,includedescriptorclasses class B"},
        {"optional arguments", "-dontwarn -printseeds -keepattributes a,\n!b -dontnote", ""},
    };
    expect_rules(cases, COUNT_OF(cases));
}

Test(proguard_parser, reads_class_specifications)
{
    static const RuleCase cases[] = {
        {"everything in a head", "-keep @a.B public !final !@interface a.*,!b.** extends @C D",
         "-keep @a.B public !final !@interface a.*,!b.** extends @C D"},
        {"an annotation type", "-keep @interface *", "-keep @interface *"},
        {"constructors", "-keep class a.B { B(); a.B(int); <init>(...); }",
         "-keep class a.B { ... } [method - <init>] [method - <init> :int] [method - <init> :...]"},
        {"no result, as R8 allows", "-keep class A { m(...); }", "-keep class A { ... } [method - m :...]"},
        {"all members", "-keep class A { public *; }", "-keep class A { ... } [field -] [method -]"},
        {"a star as the type", "-keep class A { * f; <clinit>(); }",
         "-keep class A { ... } [field *** f] [method - <clinit>]"},
        {"a condition", "-if class *A -keepnames class <1>B", "-if class *A -keepnames class <1>B"},
        {"values", "-assumevalues class A { int f = 1; int m() return -1..2; }",
         "-assumevalues class A { ... } [field int f] [method int m]"},
    };
    expect_rules(cases, COUNT_OF(cases));
}

Test(proguard_parser, reads_file_names)
{
    static const RuleCase cases[] = {
        {"spaces", "-injars my lib.jar -verbose", "program app/my lib.jar"},
        {"a dash inside", "-injars a-b.jar # c", "program app/a-b.jar"},
        {"a class path", "-libraryjars a.jar:/b.jar", "library app/a.jar | library /b.jar"},
        {"filters", "-injars a.war(**.jar;!x/**,**.class)", "program app/a.war (!x/**) (**.class)"},
        {"a property", "-libraryjars <sdk>/android.jar", "library /opt/sdk/android.jar"},
        {"a base folder", "-basedirectory out -injars a.jar", "program app/out/a.jar"},
        {"what is only written", "-outjars <undefined>/a.jar(x) -printmapping build/my map.txt", ""},
        {"an undefined property", "-injars <x>/a", "1:9 error: the property <x> is undefined; give it with -D x=VALUE"},
    };
    expect_rules(cases, COUNT_OF(cases));
}

Test(proguard_parser, a_fault_costs_one_option)
{
    static const RuleCase cases[] = {
        {"no semicolon", "-keep class A { int f }\n-keep class B",
         "-keep class B | 1:23 error: expected `;` before `}`"},
        {"no brace", "-keep class A { int f;\n-keep class B",
         "-keep class B | 2:1 error: expected a member or `}` before `-keep`"},
        {"no kind", "-keep a.B", "1:7 error: expected `class`, `interface` or `enum` before `a.B`"},
        {"cut short", "-keep class", "1:12 error: expected a class name before the end of the file"},
        {"two supertypes", "-keep class A extends B implements C",
         "1:25 error: expected `{` or the next option before `implements`"},
        {"generics", "-keep class A { List<T> f; }", "1:17 error: expected a type without generics, not `List<T>`"},
        {"a parameter's name", "-keep class A { void m(int x); }", "1:28 error: expected `,` or `)` before `x`"},
        {"a method's flag", "-keep class A { native int f; }",
         "1:17 error: expected a method, since a field cannot have these flags"},
        {"an open quote", "-keep class 'A\n-keep class B",
         "-keep class B | 1:13 error: expected a closing quote on this line"},
        {"no number", "-optimizationpasses many", "1:21 error: expected a number before `many`"},
        {"no option", "keep class A -keep class B", "-keep class B | 1:1 error: expected an option before `keep`"},
        {"a lone condition", "-if class A -verbose", "1:13 error: expected a keep option after -if before `-verbose`"},
        {"a lost condition loses its rule", "-if A\n-keep class B",
         "1:5 error: expected `class`, `interface` or `enum` before `A`"},
        {"too few wildcards", "-if class * -keep class <2>", "1:1 error: <2> refers to no wildcard: the rule has 1"},
        {"an unknown option", "-keepx a { @B int -1; } -keep class B",
         "-keep class B | 1:1 warning: unknown option `-keepx`; it is ignored"},
        {"R8's option", "-checkdiscard @A class *",
         "-checkdiscard @A class * | 1:1 warning: only R8 has -checkdiscard; it is ignored"},
        {"R8's modifier", "-keep,allowaccessmodification class A",
         "-keep class A | 1:7 warning: ProGuard has no modifier `allowaccessmodification`; it is ignored"},
    };
    expect_rules(cases, COUNT_OF(cases));
}

Test(proguard_parser, includes_each_file_once)
{
    g_autoptr(Sandbox) sandbox = sandbox_new();
    KeepRules rules = {0};

    sandbox_write(sandbox, "a.pro", "@parts/b c.inc\n-include parts/d.inc\n-include gone.inc\n-keep class A");
    sandbox_write(sandbox, "parts/b c.inc", "-include d.inc -keep class B");
    sandbox_write(sandbox, "parts/d.inc", "-keep class D\n\n-include ../a.pro");
    proguard_read_file(&rules, &(RuleSource){"a.pro", sandbox_path(sandbox, "a.pro")});

    g_autofree char *found = dump(&rules);
    cr_expect_str_eq(found, "-keep class D | -keep class B | -keep class A"
                            " | 3:10 error: a cycle of includes: parts/../a.pro is already being read"
                            " | 3:10 error: cannot read gone.inc: No such file or directory");
    cr_expect_str_eq(rules.rules.items[0].place.file, "parts/d.inc");
    rules_release(&rules);
}

Test(proguard_parser, a_library_cannot_name_files_or_fail_the_run)
{
    static const char text[] = "-include other.pro -keep class A";
    KeepRules rules = {0};

    proguard_read_text(&rules, &(RuleSource){.path = "x.aar!proguard.txt"}, text, strlen(text));
    g_autofree char *found = dump(&rules);
    cr_expect_str_eq(found, "-keep class A | 1:10 warning: a library's rules may not name files");
    rules_release(&rules);
}

Test(proguard_parser, every_prefix_of_a_file_ends)
{
    static const char text[] = "-if @A !public class a.* extends B { @C static *** m(%,...); }\n"
                               "-keep,allowshrinking class '<1>' { <fields>; *; } -injars a b(c;d):e @f";

    for (size_t length = 0; length < sizeof text; length++) {
        g_autofree char *bytes = g_memdup2(text, MAX(length, 1));
        KeepRules rules = {0};
        proguard_read_text(&rules, &(RuleSource){.path = "r.pro"}, bytes, length);
        cr_expect_leq(rules.problems.count, 2, "%zu bytes", length);
        rules_release(&rules);
    }
}
