/* DEX files, APKs, bundles and mappings. Assembling takes a JVM's time, so each test has many cases. */
#include "tests/support/program.h"

#include <criterion/criterion.h>

#define CALLS " -t json -o - | grep '\"certainty\"' | grep '\"from\":\"shop.*\"to\":\"shop' | tr -d , | sort"

/* With the files that tests/android/assemble makes for `name`, and those that it starts from. */
static Sandbox *assemble(const char *name)
{
    Sandbox *sandbox = sandbox_new();
    g_autofree char *script =
        g_strconcat("cp -R android/src android/mapping.txt android/rules.pro . && android/assemble . ", name, NULL);

    sandbox_copy(sandbox, "tests/android", "android");
    sandbox_expect_shell(sandbox, script);
    return sandbox;
}

typedef struct {
    const char *why, *setup, *arguments;
    int status;
    const char *out, *err; /* parts of them */
} Case;

static void expect_cases(Sandbox *sandbox, const Case *cases, size_t count)
{
    for (const Case *row = cases; row < cases + count; row++) {
        sandbox_expect_shell(sandbox, row->setup);
        const Run run = sandbox_run(sandbox, row->arguments);
        cr_expect(run.status == row->status && strstr(run.out, row->out) && strstr(run.err, row->err),
                  "%s: status %d\n%s%s", row->why, run.status, run.out, run.err);
    }
}

/* Sets the bytes at an offset of a copy. */
#define PATCH(file, offset, bytes) \
    "cp " file " bad.dex && printf '" bytes "' | dd of=bad.dex bs=1 seek=" offset " conv=notrunc 2>/dev/null"
#define WITH_BAD_DEX "callers Price.round -f bad.dex -f classes2.dex"

Test(android, an_app_reads_as_its_source_does)
{
    static const Case cases[] = {
        {"an APK's manifest", ":", "why Till.ring -f app.apk", 0, "app.apk!/AndroidManifest.xml", ""},
        {"a bundle's manifest", ":", "screens -f app.aab", 0, "Main  app.aab!base/manifest/AndroidManifest.xml", ""},
        {"no modules", ":", "modules -f app.apk", 0, "no modules, since", ""},
        {"dead code", ":", "unused -f app.aab", 0, "app.aab!shop/Price.class:6: unused method Price.refund()", ""},
        {"invoke-custom and generics", ":", "callers Dynamic.target -f classes2.dex", 0, "Dynamic.take(T)", ""},
        {"a bridge without generics", ":", "-f app.apk -t json -o -", 0,
         "\"shop.Square.compareTo(Square)\",\"to\":\"java.lang.Comparable.compareTo(T)\"", ""},
        {"version 041", ":", "callers Price.round -f container.dex --strict", 0, "Price.tax()", ""},
        {"as a library", "echo 'package shop; class A { int f() { return Price.tax(); } }' > A.java",
         "callees A.f -f A.java --library app.apk", 0, "Price.tax()", "100.0% exact"},
        {"the same release", ":", "diff -f app.aab --base app.apk --check", 0, "no change in structure", ""},
        {"two releases", ":", "diff -f app.apk --base classes2.dex", 0, "+ Main.Till.ring() -> Main.secret()", ""},
        {"all shipped", ":", "shipped -f src -f app.apk --check", 0, "every class and method shipped", ""},

        {"a cut file", "head -c 500 classes.dex > bad.dex", WITH_BAD_DEX, 0, "Price.tax()", "it is cut short"},
        {"another version", PATCH("classes.dex", "4", "099"), WITH_BAD_DEX, 0, "Price.tax()", "not among 035 to 041"},
        {"a huge count", PATCH("classes.dex", "96", "\\377\\377\\377\\177"), WITH_BAD_DEX, 0, "Price.tax()",
         "its header is damaged"},
        {"a changed byte", PATCH("classes.dex", "12", "zz"), WITH_BAD_DEX " --strict", 65, "", "its checksum"},
        {"a damaged base", "head -c 500 app.apk > cut.apk", "diff -f app.apk --base cut.apk", 65, "",
         "cut.apk: warning: skipped, because it is damaged"},
        {"a cut manifest",
         "head -c 400 app.chunks > AndroidManifest.xml && "
         "python3 -m zipfile -c cut.apk AndroidManifest.xml classes2.dex",
         "callers Price.round -f cut.apk", 0, "Price.tax()",
         "AndroidManifest.xml: warning: this compiled XML is damaged"},
        {"no code", "python3 -m zipfile -c split.apk app.chunks", "unused -f split.apk", 65, "",
         "holds no classes.dex"},
    };
    g_autoptr(Sandbox) sandbox = assemble("app");
    const char *written = sandbox_expect_shell(sandbox, "\"$DRAFTER\" -f src" CALLS);

    EXPECT_CONTAINS(written, "\"to\":\"shop.Main.secret()\"\"line\":9\"kind\":\"reference\"");
    cr_expect_str_eq(sandbox_expect_shell(sandbox, "\"$DRAFTER\" -f app.apk" CALLS), written);
    cr_expect_str_eq(sandbox_expect_shell(sandbox, "\"$DRAFTER\" -f app.aab" CALLS), written);
    EXPECT_LACKS(sandbox_run(sandbox, "-f app.apk -t json -o -").out, "ambda");
    expect_cases(sandbox, cases, COUNT_OF(cases));
}

#define WITH_MAPPING "callers Price.round -f release.apk --mapping m.txt"

Test(android, a_mapping_undoes_renaming_moving_and_inlining)
{
    static const Case cases[] = {
        {"saved on Windows", "(printf '\\357\\273\\277'; sed 's/$/\\r/' mapping.txt) > m.txt", WITH_MAPPING " --strict",
         0, "Price.tax()", ""},
        {"no indentation", "sed 's/^ *//' mapping.txt > m.txt", WITH_MAPPING " --strict", 0, "Price.tax()", ""},
        {"older R8 does not state new types", "grep -v residual mapping.txt > m.txt", WITH_MAPPING, 0, "Price.tax()",
         ""},
        {"a bad line", "sed 's/int total/int (/' mapping.txt > m.txt", WITH_MAPPING, 0, "Price.tax()",
         "m.txt:6: warning: this is no line of a mapping"},
        {"a second bad class", "printf 'w.W -> w:\\nx.A -> a\\n int f -> a\\nx.B -> :\\n' | cat - mapping.txt > m.txt",
         WITH_MAPPING, 0, "Price.tax()",
         "m.txt:4: warning: this is no line of a mapping, such as `a.B -> c:`; skipped it and the members below it"},
        {"UTF-16", "iconv -t UTF-16 mapping.txt > m.txt", WITH_MAPPING, 65, "", "must be text in UTF-8"},
        {"another file", "cp rules.pro m.txt", WITH_MAPPING, 65, "", "it is not the mapping.txt"},
        {"another build", "sed s/5eed/f00d/ mapping.txt > m.txt", WITH_MAPPING, 65, "", "it is of another build"},
        {"other classes", "echo 'x.Y -> z:' > m.txt", WITH_MAPPING, 65, "", "it maps none of the compiled classes"},
        {"no file", "rm m.txt", WITH_MAPPING, 66, "", "cannot read m.txt"},
        {"an output", ":", "-f release.apk --mapping mapping.txt -t text -o mapping.txt", 64, "", "would overwrite"},
        {"a base's own", ":", "diff -f release.aab --base release.apk --base-mapping mapping.txt --check", 0,
         "no change in structure", ""},
        {"shipped without it", ":", "shipped release.apk -f src", 0, "shop.Square", "it looks obfuscated"},
        {"shipped without a file", ":", "shipped -f src", 64, "", "usage: drafter shipped FILE"},
        {"shipped as JSON", ":", "shipped release.aab -t json", 0, "\"member\":\"void refund()\"", ""},
    };
    g_autoptr(Sandbox) sandbox = assemble("release");
    const char *written = sandbox_expect_shell(sandbox, "\"$DRAFTER\" -f src" CALLS " | grep -v -e Till -e secret");

    cr_expect_str_eq(sandbox_expect_shell(sandbox, "\"$DRAFTER\" -f release.apk --mapping mapping.txt" CALLS), written);
    cr_expect_str_eq(sandbox_expect_shell(sandbox, "\"$DRAFTER\" -f release.aab" CALLS), written);

    const Run run = sandbox_run(sandbox, "shipped release.apk --mapping mapping.txt -f src --rules rules.pro --check");
    cr_expect_eq(run.status, 1);
    cr_expect_str_eq(run.out, "Did not ship, though `usage` keeps it\n"
                              "  shop.Main: void secret()  shop/Main.java:13\n"
                              "  shop.Main$Till  shop/Main.java:15\n\n"
                              "Shipped, though `usage` removes it\n"
                              "  shop.Price: void refund()  shop/Price.java:6\n\n"
                              "Shipped only inside other code\n"
                              "  shop.Price  shop/Price.java:3\n"
                              "  shop.Shape: shop.Shape unit()  shop/Shape.java:4\n"
                              "  shop.Square: int compareTo(shop.Square)  shop/Square.java:4\n");
    sandbox_expect_shell(sandbox, "rm -r android");
    expect_cases(sandbox, cases, COUNT_OF(cases));
}
