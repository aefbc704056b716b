# Flags shared by every target, and the tools that speed up a build when they are present.

add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
                        QT_DISABLE_DEPRECATED_BEFORE=0x060200)

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${RECRE_WERROR}>:/WX>)
else()
    # Designated initialisers are meant to leave out the fields that keep their default.
    add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
                        -Wno-missing-field-initializers $<$<BOOL:${RECRE_WERROR}>:-Werror>)
endif()

# There, ar has already written the index.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(CMAKE_CXX_ARCHIVE_FINISH "")
endif()

# It takes each file of a unit for a header.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

find_program(CCACHE ccache)
if(CCACHE AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # What ccache needs to accept precompiled headers, and to share its cache between checkouts. In its depend mode,
    # a miss costs no run of the preprocessor.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    add_compile_options(-fpch-preprocess)
endif()

# CMake would show moc the standard library, which takes half its time, and which that of Qt 6.4 cannot parse.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+/")

# No class that moc reads depends on the compiler's own macros, which CMake would ask for once for each folder.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

# moc needs no built library, so modules need not wait for each other.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
