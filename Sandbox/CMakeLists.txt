facet_use_vendor(cli11 fmt)

add_executable(Sandbox)
facet_configure_target(Sandbox)
facet_add_folders(Sandbox src)
target_include_directories(Sandbox PRIVATE src)
target_link_libraries(Sandbox PRIVATE Facet::Engine CLI11::CLI11 fmt::fmt)
facet_place_assets(Sandbox assets)
