cmake_minimum_required(VERSION 3.22)
project(Recre VERSION 1.1.0 DESCRIPTION "Games for families and classes" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and the benchmarks" ON)
option(RECRE_WERROR "Treat compiler warnings as errors" OFF)
option(RECRE_FUZZ "Link the fuzz targets with libFuzzer, which needs Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent LinguistTools PrintSupport Sql Svg Widgets)
find_package(PkgConfig REQUIRED)
pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET minizip)
include(GNUInstallDirs)
include(scripts/cmake/Toolchain.cmake)
include(scripts/cmake/Modules.cmake)

add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(resources)
include(scripts/cmake/Packaging.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
