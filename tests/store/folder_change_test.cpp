// A change of several files is all there or not at all.
#include "tests/store/museum.hpp"

#include <random>
#include <sys/wait.h>

namespace senet::test {
namespace {

constexpr int cards = 40;

/// Every card says the number, and one file in turn is there or not.
std::vector<FileChange> generation(int number) {
    std::vector<FileChange> changes{
        {"cards/extra-" + std::to_string(number % 2) + ".xml", std::to_string(number)},
        {"cards/extra-" + std::to_string((number + 1) % 2) + ".xml"}};
    for (int card = 0; card < cards; ++card)
        changes.push_back({"cards/" + std::to_string(card) + ".xml", std::to_string(number)});
    return changes;
}

/// What the loader would find, by contents.
std::map<std::string, int> as_read(const fs::path& folder) {
    reading::Problems problems;
    std::map<std::string, int> found;
    const auto files = reading::files_in(folder, problems).value();
    for (const reading::File& file : files)
        ++found[text_of(file.path)];
    return found;
}

TEST_CASE_FIXTURE(MuseumFolder,
                  "a change that is killed at any moment is whole, for a reader and for the next writer") {
    fs::create_directory(own);
    FolderChange(own, generation(0)).commit();
    std::mt19937 random(19);
    int cut_short = 0;
    for (int kill = 0; kill < 30; ++kill) {
        const int last = std::stoi(as_read(own).begin()->first);
        const pid_t child = ::fork();
        REQUIRE(child >= 0);
        if (child == 0)
            for (int number = last + 1;; ++number)
                FolderChange(own, generation(number)).commit();
        // Moving the files into place is brief, so every other kill is aimed at it.
        while (kill % 2 == 0 && !fs::exists(own / reading::committed_change)) {
        }
        ::usleep(random() % (kill % 2 == 0 ? 200 : 20'000));
        ::kill(child, SIGKILL);
        ::waitpid(child, nullptr, 0);
        cut_short += fs::exists(own / reading::committed_change) ? 1 : 0;
        const auto found = as_read(own);
        REQUIRE(found.size() == 1);
        CHECK(found.begin()->second == cards + 1);
        std::ignore = FolderLock(own);
        CHECK_FALSE(fs::exists(own / reading::committed_change));
        CHECK(as_read(own) == found);
    }
    CHECK(cut_short > 0);
}

TEST_CASE_FIXTURE(MuseumFolder, "a change that cannot be made leaves nothing behind") {
    fs::create_directory(own);
    FolderChange(own, generation(0)).commit();
    const auto before = files_in(own);
    std::vector<FileChange> changes = generation(1);
    changes.push_back({"pictures/new.png", "new"});
    SUBCASE("the disk is full") {
        bool was_full = false;
        try {
            const FullDisk disk;
            FolderChange(own, changes).commit();
        } catch (const std::exception& failure) {
            was_full = is_disk_full(failure);
        }
        CHECK(was_full);
    }
    SUBCASE("someone else has saved one of the files") {
        changes.at(5).expected = "an older version";
        CHECK_THROWS_AS(FolderChange(own, changes).commit(), Conflict);
    }
    SUBCASE("a path leads outside") {
        changes.push_back({"../outside.xml", "new"});
        CHECK_THROWS_AS(FolderChange(own, changes).commit(), std::invalid_argument);
    }
    CHECK(files_in(own) == before);
    CHECK(std::distance(fs::directory_iterator(own), {}) == 1);
}

} // namespace
} // namespace senet::test
