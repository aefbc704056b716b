set(RECRE_PRECOMPILED_HEADER core_pch)
recre_module(. USES core_morpion_engine)

add_executable(pbrain-recre main.cpp)
target_compile_definitions(pbrain-recre PRIVATE RECRE_VERSION="${PROJECT_VERSION}")
target_link_libraries(pbrain-recre PRIVATE app_pbrain)
install(TARGETS pbrain-recre)
