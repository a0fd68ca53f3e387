facet_use_vendor(cli11 fmt)

add_executable(Sandbox)
facet_configure_target(Sandbox)
facet_add_folders(Sandbox src)
target_include_directories(Sandbox PRIVATE src)
target_link_libraries(Sandbox PRIVATE Facet::Engine CLI11::CLI11 fmt::fmt)

# The assets go beside the program, which is where Facet looks for them.
add_custom_target(SandboxAssets
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${CMAKE_CURRENT_SOURCE_DIR}/assets" "$<TARGET_FILE_DIR:Sandbox>/assets")
add_dependencies(Sandbox SandboxAssets)
