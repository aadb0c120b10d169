#include "judge/report/html/page.hpp"

#include <fmt/core.h>

#include "judge/report/html/parcels.hpp"

namespace embedded {
kit::Files web_files();
kit::Files d3_files();
}  // namespace embedded

namespace judge {

std::string assemble_page(kit::Files view_files, std::string_view parcels) {
  std::string page;
  std::string styles;
  std::string imports;
  for (const kit::Files files : {embedded::web_files(), view_files}) {
    for (const auto& [name, content] : files) {
      if (name == "judge/report/web/page.html") page = content;
      if (name.ends_with(".css")) styles += content;
      // An import map lets modules import each other by their paths, with no bundler.
      if (name.ends_with(".js")) {
        imports += fmt::format(R"({}"{}": "data:text/javascript;base64,{}")", imports.empty() ? "" : ",\n",
                               name, base64(content));
      }
    }
  }

  std::string content = fmt::format("<style>\n{}</style>\n", styles);
  content += fmt::format("<script type=\"importmap\">{{\"imports\": {{\n{}\n}}}}</script>\n", imports);
  for (const auto& [name, text] : view_files.empty() ? kit::Files() : embedded::d3_files()) {
    content += name.ends_with(".js") ? fmt::format("<script>\n{}</script>\n", text)
                                     : fmt::format("<script type=\"text/plain\">\n{}</script>\n", text);
  }
  content += fmt::format("<script type=\"text/plain\" id=\"parcels\">\n{}</script>", parcels);

  constexpr std::string_view slot = "<!-- content -->";
  return page.replace(page.find(slot), slot.size(), content);
}

}  // namespace judge
