using System;
using System.Collections.Generic;
using System.IO;
using System.Threading;
using System.Threading.Tasks;
using UnityEngine.Networking;

namespace Hangtime
{
    /// <summary>The transport that works on every Unity platform, web builds included.</summary>
    public static class UnityTransport
    {
        public static Task<Reply> Get(Uri address, IDictionary<string, string> headers, CancellationToken cancel)
        {
            UnityWebRequest request = UnityWebRequest.Get(address);
            request.redirectLimit = 0; // only a captive portal would redirect
            foreach (var header in headers) request.SetRequestHeader(header.Key, header.Value);

            var reply = new TaskCompletionSource<Reply>();
            UnityWebRequestAsyncOperation sending = request.SendWebRequest();
            CancellationTokenRegistration abort = cancel.Register(request.Abort);
            sending.completed += _ =>
            {
                using (request)
                using (abort)
                {
                    if (cancel.IsCancellationRequested) reply.SetCanceled();
                    else if (request.responseCode == 0) reply.SetException(new IOException(request.error));
                    else reply.SetResult(ReplyOf(request));
                }
            };
            return reply.Task;
        }

        static Reply ReplyOf(UnityWebRequest request) => new Reply
        {
            Status = (int)request.responseCode,
            ETag = request.GetResponseHeader("ETag"),
            Body = request.downloadHandler.text ?? "",
        };
    }
}
