# The part of facet_place_assets() that runs during the build: makes ASSET appear in FOLDER.

cmake_policy(VERSION 3.22)

get_filename_component(name "${ASSET}" NAME)
set(place "${FOLDER}/${name}")
file(REAL_PATH "${ASSET}" source)
file(REAL_PATH "${place}" present)
if(present STREQUAL source)
    return()
endif()

# Whatever is there and is not a link may be the user's, so it is never removed. Windows may also refuse a link.
set(status "taken")
if(IS_SYMLINK "${place}" OR NOT EXISTS "${place}")
    file(MAKE_DIRECTORY "${FOLDER}")
    file(CREATE_LINK "${ASSET}" "${place}" RESULT status SYMBOLIC)
endif()
if(NOT status STREQUAL "0")
    file(COPY "${ASSET}" DESTINATION "${FOLDER}")
endif()
