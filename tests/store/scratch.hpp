// What the store's tests share: a scratch folder, small content, and disks that fail.
#pragma once

#include "kiosk/museum/state/library.hpp"
#include "kiosk/museum/state/statistics.hpp"

#include <csignal>
#include <doctest/doctest.h>
#include <fstream>
#include <sstream>
#include <sys/resource.h>
#include <unistd.h>

namespace senet::test {

namespace fs = std::filesystem;

inline void put(const fs::path& file, const std::string& text) {
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << text;
}

inline std::string text_of(const fs::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

inline bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

/// Every file below a folder, by relative name.
inline std::map<std::string, std::string> files_in(const fs::path& folder) {
    std::map<std::string, std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
        if (entry.is_regular_file())
            files[entry.path().lexically_relative(folder)] = text_of(entry.path());
    return files;
}

/// The tests' content is whole if its photo repeats the name in its exhibit.xml.
inline Checked check_name(const LoadRequest& request, const CheckOptions&) {
    const std::string name = text_of(request.content / "exhibit.xml");
    if (name.empty() || !text_of(request.content / "photos/año “1”.jpg").ends_with(name))
        return {.problems = {{.file = request.content / "exhibit.xml",
                              .line = 3,
                              .cause = because("failed", "not whole")}}};
    return {.exhibit = Exhibit{.folder = request.content, .museum = name}};
}

inline std::string name_of(const ChosenContent& chosen) {
    return chosen.exhibit ? chosen.exhibit->museum : "nothing";
}

inline std::int64_t total(const StateFolder& state, Measure measure = Measure::sessions) {
    const StoredUsage stored = read_usage(state);
    CHECK_MESSAGE(stored.problem.empty(), stored.problem);
    std::int64_t sum = 0;
    for (const DayUsage& day : stored.usage)
        for (const auto& [key, amount] : day.totals)
            sum += key.first == measure ? amount : 0;
    return sum;
}

struct Scratch {
    fs::path folder = made();
    StateFolder state{folder / "state"};
    ContentLibrary library{.state = state, .shipped = content("shipped"), .check = check_name};
    Progress progress;

    ~Scratch() { fs::remove_all(folder); }

    fs::path content(const std::string& name) const {
        put(folder / name / "exhibit.xml", name);
        put(folder / name / "photos/año “1”.jpg", std::string(300'000, 'x') + name);
        return folder / name;
    }

    std::string log() const { return text_of(state.logs() / "senet.log"); }

    static fs::path made() {
        std::string name = fs::temp_directory_path() / "senet-test-XXXXXX";
        REQUIRE(::mkdtemp(name.data()) != nullptr);
        return name;
    }
};

/// While it lives, no file can grow. Assert afterwards: the test's own output may be a file too.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        ::getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit full{0, before_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &full);
    }
    ~FullDisk() {
        ::setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

/// While it lives, nothing in the folder can be written. Root, whom permissions do not stop, steps down.
class ReadOnlyDisk {
public:
    explicit ReadOnlyDisk(fs::path folder) : folder_(std::move(folder)) {
        constexpr uid_t nobody = 65534;
        change(static_cast<fs::perms>(0555), fs::perm_options::add);
        change(static_cast<fs::perms>(0222), fs::perm_options::remove);
        if (::getuid() == 0)
            REQUIRE(::seteuid(nobody) == 0);
    }
    ~ReadOnlyDisk() {
        CHECK(::seteuid(::getuid()) == 0);
        change(fs::perms::owner_write, fs::perm_options::add);
    }

private:
    void change(fs::perms permissions, fs::perm_options how) const {
        fs::permissions(folder_, permissions, how);
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder_))
            fs::permissions(entry.path(), permissions, how);
    }

    fs::path folder_;
};

/// Sets an environment variable while it lives.
class Variable {
public:
    Variable(const char* name, const std::string& value) : name_(name) {
        if (const char* before = std::getenv(name))
            before_ = before;
        ::setenv(name, value.c_str(), 1);
    }
    ~Variable() { before_ ? ::setenv(name_, before_->c_str(), 1) : ::unsetenv(name_); }

private:
    const char* name_;
    std::optional<std::string> before_;
};

} // namespace senet::test
