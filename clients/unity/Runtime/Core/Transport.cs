using System;
using System.Collections.Generic;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Hangtime
{
    public sealed class Reply
    {
        public int Status;
        public string ETag, Body;
    }

    /// <summary>
    /// Makes one GET, without blocking and without following redirects. The client only looks at the task from
    /// Update, and never waits on it, so this works on platforms without threads.
    /// </summary>
    public delegate Task<Reply> Transport(Uri address, IDictionary<string, string> headers, CancellationToken cancel);

    /// <summary>The transport for plain .NET.</summary>
    internal static class HttpTransport
    {
        static readonly HttpClient Http = new HttpClient(
            new HttpClientHandler { AllowAutoRedirect = false, AutomaticDecompression = DecompressionMethods.GZip });

        // On another thread, because finding a proxy or a host can block before the first await.
        public static Task<Reply> Get(Uri address, IDictionary<string, string> headers, CancellationToken cancel) =>
            Task.Run(async () =>
            {
                var request = new HttpRequestMessage(HttpMethod.Get, address);
                foreach (var header in headers) request.Headers.TryAddWithoutValidation(header.Key, header.Value);
                using (request)
                using (HttpResponseMessage response = await Http.SendAsync(request, cancel))
                {
                    return new Reply
                    {
                        Status = (int)response.StatusCode,
                        ETag = response.Headers.TryGetValues("ETag", out IEnumerable<string> tags) ? tags.First() : "",
                        Body = Encoding.UTF8.GetString(await response.Content.ReadAsByteArrayAsync()),
                    };
                }
            });
    }
}
