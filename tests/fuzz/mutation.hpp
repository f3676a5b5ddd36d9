#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "core/json.hpp"
#include "core/random.hpp"

/// Seeded fuzzing by mutation. ORRERY_FUZZ=N runs N times as many rounds, from another seed.
namespace orrery::test {

inline int fuzz_effort() {
    const char* effort = std::getenv("ORRERY_FUZZ");
    return effort ? std::stoi(effort) : 1;
}

inline Stream fuzz_stream() {
    return Stream(testing::UnitTest::GetInstance()->current_test_info()->name()).fork(fuzz_effort());
}

/// Most changes leave the syntax whole, so that they reach past the parser.
inline std::string mutated(std::string text, Stream& random) {
    static const std::vector<std::string> numbers{
        "0",      "-1",   "1",   "2",     "0.5",        "1e-300",      "1e308",
        "-1e308", "1e19", "1e9", "65536", "2147483647", "-2147483648", "9223372036854775807",
        "nan",    "inf"};
    static const std::vector<std::string> pieces{"\"",
                                                 "'",
                                                 "[",
                                                 "]",
                                                 "{",
                                                 "}",
                                                 "<",
                                                 ">",
                                                 "\\",
                                                 "\n",
                                                 ",",
                                                 "=",
                                                 ".",
                                                 "\xff",
                                                 "\xEF\xBB\xBF",
                                                 std::string(1, '\0'),
                                                 "null",
                                                 "[]",
                                                 "{}",
                                                 "\"\"",
                                                 "é"};
    for (std::uint64_t changes = 1 + random.below(3); changes > 0 && !text.empty(); --changes) {
        const std::size_t at = random.below(text.size());
        const std::size_t line = text.rfind('\n', at) + 1, line_size = text.find('\n', at) - line;
        const std::uint64_t way = random.below(10);
        if (const std::size_t digit = text.find_first_of("0123456789", at);
            way < 5 && digit != std::string::npos) {
            const std::size_t first = text.find_last_not_of("0123456789.e-_", digit) + 1;
            text.replace(first, text.find_first_not_of("0123456789.e-_", digit) - first,
                         random.pick(numbers));
        } else if (way == 5) {
            text.erase(line, line_size);
        } else if (way == 6) {
            text.insert(text.rfind('\n', random.below(text.size())) + 1, text.substr(line, line_size) + "\n");
        } else if (way == 7) {
            text.replace(at, random.below(4), random.pick(pieces));
        } else if (way == 8) {
            text[at] = static_cast<char>(random.below(256));
        } else {
            text.erase(at, random.chance(0.2) ? std::string::npos : random.below(12));
        }
    }
    return text;
}

/// Changes one value somewhere in the tree.
inline void mutate(Json& json, Stream& random) {
    static const Json others = Json::parse(
        R"([null, true, 0, -1, 1, 3, 1e308, 1e-300, 4294967296, 18446744073709551615, "", "x", [], {}, [[]]])");
    if (!json.is_structured() || json.empty() || random.chance(0.02)) {
        json = random.pick(others);
        return;
    }
    const auto item = std::next(json.begin(), static_cast<std::ptrdiff_t>(random.below(json.size())));
    if (random.chance(0.05))
        json.erase(item);
    else
        mutate(*item, random);
}

/// `read` must take the samples, and either take each mutation or throw InputError.
inline void fuzz(const std::vector<std::string>& samples, int rounds,
                 const std::function<void(const std::string&)>& read) {
    for (const std::string& sample : samples) ASSERT_NO_THROW(read(sample)) << sample;
    Stream random = fuzz_stream();
    int refused = 0;
    for (int round = 0; round < rounds * fuzz_effort(); ++round) {
        const std::string input = mutated(random.pick(samples), random);
        if (std::getenv("ORRERY_FUZZ_SHOW")) fmt::print(stderr, "{:?}\n", input);
        try {
            read(input);
        } catch (const InputError&) {
            ++refused;
        } catch (const std::exception& error) {
            ADD_FAILURE() << error.what() << " for " << testing::PrintToString(input);
        }
    }
    EXPECT_GT(refused, 0);
}

}  // namespace orrery::test
