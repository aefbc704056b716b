find_package(Qt6 REQUIRED COMPONENTS Test)

recre_precompiled_header(core_test_pch LIBRARIES Qt6::Test HEADERS ${RECRE_CORE_HEADERS} <QSignalSpy> <QTest>)
set(RECRE_PRECOMPILED_HEADER core_test_pch)

function(recre_test_program name source)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
    target_precompile_headers(${name} REUSE_FROM ${RECRE_PRECOMPILED_HEADER})
endfunction()

# One test for each FOLDER/*Test.cpp: core/snake/WorldTest.cpp is core_snake_world.
function(recre_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*Test.cpp)
    foreach(source IN LISTS sources)
        string(REGEX REPLACE "Test\\.cpp$" "" name ${source})
        string(REPLACE "/" "_" name ${name})
        string(TOLOWER ${name} name)
        recre_test_program(test_${name} ${source} ${ARGN})
        add_test(NAME ${name} COMMAND test_${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

# Benchmarks are built on demand, by the target `benchmarks`, and never run by CTest.
add_custom_target(benchmarks)
function(recre_benchmark name source)
    recre_test_program(bench_${name} bench/${source} ${ARGN})
    set_target_properties(bench_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    add_dependencies(benchmarks bench_${name})
endfunction()

recre_tests(core/play core_play)
recre_tests(core/snake/filler core_snake_filler core_snake)
recre_benchmark(filler FillerBench.cpp core_snake_filler core_snake)
recre_tests(core/snake/level core_snake)
target_compile_definitions(test_core_snake_level_levelschema PRIVATE RECRE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
recre_benchmark(level LevelBench.cpp core_snake_level)
