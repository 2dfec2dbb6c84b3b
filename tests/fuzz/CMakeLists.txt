# Any compiler can check the targets' code; only Clang can link them.
add_library(fuzz-support OBJECT fuzz.c questions.c)
target_link_libraries(fuzz-support PUBLIC drafter-core)

foreach(target java kotlin objc swift proguard classfile dex mapping builds settings)
    add_executable(fuzz-${target} ${target}.c)
    target_link_libraries(fuzz-${target} PRIVATE fuzz-support)
    target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
endforeach()
target_sources(fuzz-builds PRIVATE ../support/bundle.c)
