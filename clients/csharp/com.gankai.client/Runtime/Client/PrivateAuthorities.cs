#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Net;
using System.Security.Cryptography;
using System.Security.Cryptography.X509Certificates;
using System.Text;

namespace Gankai
{
    /// <summary>Verifies a server against given root certificates, for which .NET Standard 2.1 has no setting.</summary>
    sealed class PrivateAuthorities
    {
        const string Begin = "-----BEGIN CERTIFICATE-----";
        const string ServerAuthentication = "1.3.6.1.5.5.7.3.1", AlternativeNames = "2.5.29.17";
        const byte DnsName = 0x82, IpAddress = 0x87;

        readonly X509Certificate2[] roots;

        public PrivateAuthorities(string pem)
        {
            const string Advice = "CaCertificates must be the text of a PEM file, with a block that starts " + Begin;
            try
            {
                roots = pem.Split(Begin).Skip(1)
                    .Select(block => new X509Certificate2(Convert.FromBase64String(block.Split('-')[0]))).ToArray();
            }
            catch (Exception error) when (error is FormatException or CryptographicException)
            {
                throw new ArgumentException($"A certificate is damaged. {Advice}", error);
            }
            if (roots.Length == 0) throw new ArgumentException(Advice);
        }

        /// <summary>Why the certificate is not to be trusted for that host, or null if it is.</summary>
        public string? Fault(X509Certificate presented, X509Chain? sent, string host)
        {
            var certificate = new X509Certificate2(presented.GetRawCertData());
            using var chain = new X509Chain();
            var policy = chain.ChainPolicy;
            policy.RevocationMode = X509RevocationMode.NoCheck;
            policy.VerificationFlags = X509VerificationFlags.AllowUnknownCertificateAuthority;
            policy.ExtraStore.AddRange(roots);
            if (sent != null)
            {
                // The server's intermediates. Each runtime puts them in one place or the other.
                policy.ExtraStore.AddRange(sent.ChainPolicy.ExtraStore);
                foreach (var element in sent.ChainElements) policy.ExtraStore.Add(element.Certificate);
            }
            bool isBuilt;
            try
            {
                isBuilt = chain.Build(certificate);
            }
            catch (Exception error) when (error is CryptographicException or NotSupportedException)
            {
                return $"this runtime cannot check it, and Mono checks only RSA keys. {error.Message}";
            }

            var links = chain.ChainElements;
            if (links.Count == 0 || !roots.Any(root => root.RawData.SequenceEqual(links[links.Count - 1].Certificate.RawData)))
                return "it was not issued by an authority in CaCertificates";
            var faults = chain.ChainStatus.Aggregate(X509ChainStatusFlags.NoError, (all, one) => all | one.Status);
            faults &= ~X509ChainStatusFlags.UntrustedRoot;
            if (!isBuilt || faults != X509ChainStatusFlags.NoError) return faults.ToString();
            // Mono checks no purpose, and no name once it has met a root that the system lacks.
            foreach (var usage in certificate.Extensions.OfType<X509EnhancedKeyUsageExtension>())
                if (usage.EnhancedKeyUsages.Cast<Oid>().All(purpose => purpose.Value != ServerAuthentication))
                    return "it was not issued for a server";
            return Names(certificate).Any(name => Matches(name.Tag, name.Bytes, host)) ? null : "it names another host";
        }

        static bool Matches(byte tag, byte[] name, string host)
        {
            if (IPAddress.TryParse(host, out var address))
                return tag == IpAddress && name.SequenceEqual(address.GetAddressBytes());
            var text = Encoding.ASCII.GetString(name);
            var dot = host.IndexOf('.');
            if (text.StartsWith("*.", StringComparison.Ordinal) && dot > 0) host = "*" + host.Substring(dot);
            return tag == DnsName && string.Equals(text, host, StringComparison.OrdinalIgnoreCase);
        }

        /// <summary>The subject's alternative names: a DER sequence of tags, lengths and values.</summary>
        static IEnumerable<(byte Tag, byte[] Bytes)> Names(X509Certificate2 certificate)
        {
            if (certificate.Extensions[AlternativeNames]?.RawData is not { } der) yield break;
            var at = 1;
            ReadLength();
            while (at < der.Length)
            {
                var tag = der[at++];
                var length = ReadLength();
                yield return (tag, der.AsSpan(at, length).ToArray());
                at += length;
            }

            int ReadLength()
            {
                int first = der[at++], length = 0;
                if (first < 0x80) return first;
                for (var left = first - 0x80; left > 0; left--) length = (length << 8) | der[at++];
                return length;
            }
        }
    }
}
