// Finds the submissions among a coach's files. Contestants made those files, so no link is followed.
#pragma once

#include <string>
#include <vector>

#include "judge/batch/results_folder.hpp"
#include "judge/toolchain/language.hpp"

namespace judge {

struct Submission {
  std::string name;  // its path, without what all the searched paths share
  fs::path path;
  std::string language;  // empty: go by the ending
};

struct Search {
  std::vector<fs::path> paths;
  std::vector<fs::path> whole_folders;  // each is one program, if the search meets it
  fs::path results_folder;              // passed over in silence
  std::string language;                 // for the files that have one of its endings
};

// Both lists are in natural order.
struct Found {
  std::vector<Submission> submissions;
  std::vector<Manifest::Skipped> skipped;
};

// Throws InputError if a path does not exist or the language is unknown.
Found find_submissions(const Search& search, const Languages& languages);

}  // namespace judge
