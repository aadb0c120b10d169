find_package(ZLIB REQUIRED)
judge_library(html batch catalog ZLIB::ZLIB)

file(GLOB assets CONFIGURE_DEPENDS ../web/*.html ../web/*.css ../web/*.js)
judge_embed(html web_files ${PROJECT_SOURCE_DIR} ${assets})

# The page lays out graphs with the distribution's d3-force. Each module follows those it needs.
find_path(D3_ROOT d3-force/dist/d3-force.js PATHS /usr/share/nodejs REQUIRED
          DOC "Where the package node-d3-force keeps its modules")
set(d3_files "")
foreach(module IN ITEMS collection dispatch quadtree timer force)
  set(script ${D3_ROOT}/d3-${module}/dist/d3-${module}.js)
  # d3-force 2 does without d3-collection.
  if(EXISTS ${script})
    get_filename_component(licence ${D3_ROOT}/../doc/node-d3-${module}/copyright ABSOLUTE)
    list(APPEND d3_files ${licence} ${script})
  endif()
endforeach()
judge_embed(html d3_files / ${d3_files})
