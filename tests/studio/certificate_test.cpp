// The certificate that the kiosk keeps, and where it is used.
#include "kiosk/curator/studio/addresses.hpp"
#include "kiosk/curator/studio/certificate.hpp"
#include "kiosk/session/studio_process.hpp"
#include "kiosk/system/files/files.hpp"
#include "tests/store/scratch.hpp"

#include <doctest/doctest.h>
#include <openssl/x509.h>

using namespace senet;
using namespace senet::studio;

TEST_CASE("every address but loopback is HTTPS") {
    for (const char* local : {"127.0.0.1:1", "127.0.1.1:1", "[::1]:1", "LocalHost:1"})
        CHECK(addresses_of(parse_endpoint(local)).front().starts_with("http://"));
    for (const char* open : {"0.0.0.0:1", "[::]:1", "192.0.2.7:1", "kiosk:1", "127.0.0.1.example:1"})
        CHECK(addresses_of(parse_endpoint(open)).front().starts_with("https://"));
}

TEST_CASE("the certificate is made once, for its owner alone, and holds whatever a clock says") {
    const test::Scratch scratch;
    const Certificate made = kept_certificate(scratch.state);
    const std::filesystem::path file = certificate_file(scratch.state);
    std::filesystem::permissions(file, std::filesystem::perms::all);
    CHECK(kept_certificate(scratch.state).fingerprint() == made.fingerprint());
    CHECK(std::filesystem::status(file).permissions() == std::filesystem::perms{0600});
    CHECK(kept_certificate({scratch.folder / "another"}).fingerprint() != made.fingerprint());
    CHECK(ASN1_TIME_cmp_time_t(X509_get0_notBefore(made.signed_part.get()), 946'684'800) == 0);
    CHECK(ASN1_TIME_cmp_time_t(X509_get0_notAfter(made.signed_part.get()), 253'402'300'799) == 0);
}

TEST_CASE("a damaged certificate is set aside, and a new one is kept") {
    const test::Scratch scratch;
    const StateFolder another{scratch.folder / "another"};
    const std::string first = kept_certificate(scratch.state).fingerprint();
    kept_certificate(another);
    const std::filesystem::path file = certificate_file(scratch.state);
    const std::string whole = test::text_of(file);
    const std::size_t half = whole.find("-----BEGIN CERTIFICATE");
    const auto spoilt_at = [&](std::size_t place) {
        std::string text = whole;
        text.at(place) = text.at(place) == 'A' ? 'B' : 'A';
        return text;
    };
    int count = 0;
    for (const std::string& damaged :
         {std::string(), whole.substr(0, half), whole.substr(half), spoilt_at(88), spoilt_at(half + 60),
          test::text_of(certificate_file(another)).substr(0, half) + whole.substr(half)}) {
        ++count;
        CAPTURE(count);
        test::put(file, damaged);
        const std::string renewed = kept_certificate(scratch.state).fingerprint();
        CHECK(renewed != first);
        CHECK(kept_certificate(scratch.state).fingerprint() == renewed);
        CHECK(read_file(file.string() + ".damaged-" + std::to_string(count)) == damaged);
    }
}

TEST_CASE("staff are given the https address and the certificate's fingerprint") {
    const test::Scratch scratch;
    const Storage storage({.state = scratch.state});
    StaffReport staff;
    StudioProcess process;
    process.open(storage, "0.0.0.0:0", staff);
    while (staff.studio.open && staff.studio.fingerprint.empty()) {
        ::usleep(5000);
        process.follow(staff);
    }
    REQUIRE(staff.studio.open);
    CHECK(staff.studio.addresses.at(0).starts_with("https://"));
    CHECK(staff.studio.fingerprint == kept_certificate(scratch.state).fingerprint());
}
