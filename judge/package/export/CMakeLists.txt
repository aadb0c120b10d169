judge_library(exporter batch standalone PkgConfig::archive)

set(kit ${PROJECT_SOURCE_DIR}/protocols/kit)
file(GLOB kit_sources CONFIGURE_DEPENDS ${kit}/*.?pp ${kit}/standalone/*.?pp)
list(FILTER kit_sources EXCLUDE REGEX "_test\\.cpp$")
judge_embed(exporter kit_sources ${PROJECT_SOURCE_DIR} ${kit_sources})
