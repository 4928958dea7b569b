SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;
COMMENT ON EXTENSION pg_trgm IS 'text similarity measurement and index searching based on trigrams';
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.approval_requests (
    project text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    force_reason text,
    percent integer,
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL
);
CREATE TABLE public.approvals (
    project text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    token_id text NOT NULL COLLATE pg_catalog."C",
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL
);
CREATE TABLE public.audit (
    project text NOT NULL COLLATE pg_catalog."C",
    id integer NOT NULL,
    at text NOT NULL COLLATE pg_catalog."C",
    actor text NOT NULL,
    token_id text COLLATE pg_catalog."C",
    action text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL,
    details text NOT NULL
);
CREATE TABLE public.batches (
    project text NOT NULL COLLATE pg_catalog."C",
    id integer NOT NULL,
    summary text NOT NULL,
    changes text NOT NULL,
    retry_key text COLLATE pg_catalog."C",
    result bytea
);
CREATE TABLE public.captures (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    details text NOT NULL,
    frame_times bytea NOT NULL
);
CREATE TABLE public.channels (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    revision integer NOT NULL,
    updated_at text NOT NULL COLLATE pg_catalog."C",
    updated_by text NOT NULL,
    rollout_release integer,
    rollout_percent integer,
    last_rollback integer DEFAULT 0 NOT NULL,
    deleted boolean DEFAULT false NOT NULL
);
CREATE TABLE public.judgements (
    project text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    answer bytea NOT NULL
);
CREATE TABLE public.level_revisions (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    message text NOT NULL,
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL,
    document text NOT NULL,
    origin text NOT NULL,
    imported boolean DEFAULT false NOT NULL,
    unseen text DEFAULT '[]'::text NOT NULL
);
CREATE TABLE public.levels (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL
);
CREATE TABLE public.policies (
    project text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    rules text NOT NULL
);
CREATE TABLE public.profile_aliases (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    alias text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.profile_tags (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    tag text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.profiles (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    search_text text NOT NULL,
    base text COLLATE pg_catalog."C",
    updated_at text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    measured text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    apex_time double precision,
    apex_height double precision,
    fall_time double precision,
    airtime double precision,
    range double precision,
    landing_speed double precision,
    min_apex_height double precision,
    min_airtime double precision,
    max_height double precision,
    impact_angle_deg double precision,
    max_range double precision,
    best_angle_deg double precision,
    judged text DEFAULT ''::text COLLATE pg_catalog."C",
    failing boolean DEFAULT false NOT NULL,
    failures text DEFAULT '[]'::text NOT NULL,
    dash_distance double precision,
    dash_gap double precision,
    wall_jump_height double precision,
    wall_jump_gain double precision
);
CREATE TABLE public.projects (
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    settings text NOT NULL,
    draft_version integer NOT NULL,
    updated_at text NOT NULL COLLATE pg_catalog."C",
    first_import_at text COLLATE pg_catalog."C",
    imported_settings text
);
CREATE TABLE public.release_levels (
    project text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL
);
CREATE TABLE public.release_profiles (
    project text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL
);
CREATE TABLE public.releases (
    project text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    details text NOT NULL,
    settings text NOT NULL,
    bundle bytea NOT NULL,
    retry_key text COLLATE pg_catalog."C"
);
CREATE TABLE public.report_rows (
    project text NOT NULL COLLATE pg_catalog."C",
    report integer NOT NULL,
    profile text NOT NULL COLLATE pg_catalog."C",
    fps double precision NOT NULL,
    drift_percent double precision NOT NULL
);
CREATE TABLE public.reports (
    project text NOT NULL COLLATE pg_catalog."C",
    id integer NOT NULL,
    verdict text NOT NULL COLLATE pg_catalog."C",
    label text NOT NULL COLLATE pg_catalog."C",
    worst_drift_percent double precision NOT NULL,
    created_at text NOT NULL COLLATE pg_catalog."C",
    summary text NOT NULL,
    body bytea NOT NULL,
    gate boolean DEFAULT false NOT NULL
);
CREATE TABLE public.revisions (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    message text NOT NULL,
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL,
    document text NOT NULL,
    hotfix_of integer,
    renamed_at text COLLATE pg_catalog."C",
    imported boolean DEFAULT false NOT NULL,
    unseen text DEFAULT '[]'::text NOT NULL
);
CREATE TABLE public.served_releases (
    project text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    channel text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.shares (
    id text NOT NULL COLLATE pg_catalog."C",
    secret_hash text NOT NULL COLLATE pg_catalog."C",
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL,
    label text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.tokens (
    id text NOT NULL COLLATE pg_catalog."C",
    secret_hash text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    role text NOT NULL COLLATE pg_catalog."C",
    project text COLLATE pg_catalog."C",
    channels text NOT NULL,
    expires_at text COLLATE pg_catalog."C",
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL
);
CREATE TABLE public.traces (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    details text NOT NULL,
    frames bytea NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0007');
INSERT INTO public.approval_requests VALUES ('game', 'beta', 4, 'To keep a request', NULL, '2027-01-04T01:49:12.997732Z', 'admin');
INSERT INTO public.approvals VALUES ('game', 3, '066434b24bbd729955d3', '2027-01-04T01:49:12.656443Z', 'designer');
INSERT INTO public.audit VALUES ('demo', 1, '2027-01-04T01:49:10.541073Z', 'admin', NULL, 'project.created', 'demo', '{"title":"Demo","loop":{},"fps":[30,60,120,144,240],"tolerance_percent":5,"unit":"m","min_slack":0.05}');
INSERT INTO public.audit VALUES ('demo', 2, '2027-01-04T01:49:10.541073Z', 'admin', NULL, 'profile.saved', 'symmetric', '{"revision":1,"message":"Start the demo"}');
INSERT INTO public.audit VALUES ('demo', 3, '2027-01-04T01:49:10.541073Z', 'admin', NULL, 'profile.saved', 'asymmetric', '{"revision":1,"message":"Start the demo"}');
INSERT INTO public.audit VALUES ('demo', 4, '2027-01-04T01:49:10.541073Z', 'admin', NULL, 'profile.saved', 'variable-height', '{"revision":1,"message":"Start the demo"}');
INSERT INTO public.audit VALUES ('demo', 5, '2027-01-04T01:49:10.541073Z', 'admin', NULL, 'profile.saved', 'grenade', '{"revision":1,"message":"Start the demo"}');
INSERT INTO public.audit VALUES ('demo', 6, '2027-01-04T01:49:10.541073Z', 'admin', NULL, 'level.saved', 'first-steps', '{"revision":1,"message":"Start the demo"}');
INSERT INTO public.audit VALUES ('game', 1, '2027-01-04T01:49:12.070805Z', 'admin', NULL, 'project.created', 'game', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}');
INSERT INTO public.audit VALUES ('game', 2, '2027-01-04T01:49:12.083191Z', 'admin', NULL, 'profile.saved', 'héroïne', '{"revision":1,"message":"First"}');
INSERT INTO public.audit VALUES ('game', 3, '2027-01-04T01:49:12.114343Z', 'admin', NULL, 'profile.saved', 'grenade', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 4, '2027-01-04T01:49:12.125437Z', 'admin', NULL, 'profile.saved', 'gone', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 5, '2027-01-04T01:49:12.134486Z', 'admin', NULL, 'profile.deleted', 'gone', '{"revision":1}');
INSERT INTO public.audit VALUES ('game', 6, '2027-01-04T01:49:12.142130Z', 'admin', NULL, 'capture.saved', 'deck', '{"sha256":"ba7da2340103f6f9f92282b838cf3abe80b023cd50322da3f224c41ebf27e9ea"}');
INSERT INTO public.audit VALUES ('game', 7, '2027-01-04T01:49:12.340427Z', 'admin', NULL, 'report.created', '1', '{"verdict":"fail","label":""}');
INSERT INTO public.audit VALUES ('game', 8, '2027-01-04T01:49:12.436444Z', 'admin', NULL, 'report.created', '2', '{"verdict":"fail","label":"release gate"}');
INSERT INTO public.audit VALUES ('game', 9, '2027-01-04T01:49:12.436444Z', 'admin', NULL, 'release.created', '1', '{"notes":"","base":null,"channel":"live","report_id":2,"forced_by":"admin","force_reason":"To keep a forced one","overrode":["checks_failed"],"warnings":[],"unjudged":[]}');
INSERT INTO public.audit VALUES ('game', 10, '2027-01-04T01:49:12.436444Z', 'admin', NULL, 'channel.moved', 'live', '{"release":1,"previous":null,"force_reason":"To keep a forced one","overrode":["checks_failed"],"breaks":[]}');
INSERT INTO public.audit VALUES ('game', 11, '2027-01-04T01:49:12.453346Z', 'admin', NULL, 'profile.saved', 'héroïne', '{"revision":2,"message":""}');
INSERT INTO public.audit VALUES ('game', 12, '2027-01-04T01:49:12.479618Z', 'admin', NULL, 'report.created', '3', '{"verdict":"pass","label":"release gate"}');
INSERT INTO public.audit VALUES ('game', 13, '2027-01-04T01:49:12.479618Z', 'admin', NULL, 'release.created', '2', '{"notes":"","base":1,"channel":"live","report_id":3,"forced_by":null,"force_reason":null,"overrode":[],"warnings":[],"unjudged":[]}');
INSERT INTO public.audit VALUES ('game', 14, '2027-01-04T01:49:12.479618Z', 'admin', NULL, 'channel.moved', 'live', '{"release":2,"previous":1}');
INSERT INTO public.audit VALUES ('game', 15, '2027-01-04T01:49:12.491455Z', 'admin', NULL, 'channel.moved', 'live', '{"release":1,"previous":2}');
INSERT INTO public.audit VALUES ('game', 16, '2027-01-04T01:49:12.496941Z', 'admin', NULL, 'profile.saved', 'coins', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 17, '2027-01-04T01:49:12.507155Z', 'admin', NULL, 'profile.saved', 'wings', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 18, '2027-01-04T01:49:12.519083Z', 'admin', NULL, 'profile.saved', 'skater', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 19, '2027-01-04T01:49:12.530628Z', 'admin', NULL, 'profile.saved', 'ninja', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 20, '2027-01-04T01:49:12.547192Z', 'admin', NULL, 'profile.renamed', 'wings', '{"to":"winged"}');
INSERT INTO public.audit VALUES ('game', 21, '2027-01-04T01:49:12.547192Z', 'admin', NULL, 'profile.saved', 'winged', '{"revision":2,"message":"Rename wings to winged"}');
INSERT INTO public.audit VALUES ('game', 22, '2027-01-04T01:49:12.585838Z', 'admin', NULL, 'profile.saved', 'winged', '{"revision":3,"message":"Scale airtime by 1.1"}');
INSERT INTO public.audit VALUES ('game', 23, '2027-01-04T01:49:12.585838Z', 'admin', NULL, 'batch.applied', '1', '{"kind":"adjustment","message":"Scale airtime by 1.1","profile_count":1}');
INSERT INTO public.audit VALUES ('game', 24, '2027-01-04T01:49:12.611066Z', 'admin', NULL, 'level.saved', 'cave', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 25, '2027-01-04T01:49:12.619712Z', 'admin', NULL, 'channel.policy_changed', 'beta', '{"strict":true,"approvals":1,"after":null,"fps":[30]}');
INSERT INTO public.audit VALUES ('game', 26, '2027-01-04T01:49:12.636302Z', 'admin', NULL, 'profile.hotfixed', 'héroïne', '{"revision":3,"message":"Hotfix of max_fall_speed, in release 3"}');
INSERT INTO public.audit VALUES ('game', 27, '2027-01-04T01:49:12.636302Z', 'admin', NULL, 'report.created', '4', '{"verdict":"pass","label":"release gate"}');
INSERT INTO public.audit VALUES ('game', 28, '2027-01-04T01:49:12.636302Z', 'admin', NULL, 'release.created', '3', '{"notes":"","base":2,"channel":"old","report_id":4,"forced_by":null,"force_reason":null,"overrode":[],"warnings":[],"unjudged":[]}');
INSERT INTO public.audit VALUES ('game', 29, '2027-01-04T01:49:12.636302Z', 'admin', NULL, 'channel.moved', 'old', '{"release":3,"previous":null}');
INSERT INTO public.audit VALUES ('game', 30, '2027-01-04T01:49:12.648553Z', 'admin', NULL, 'token.created', 'designer', '{"id":"066434b24bbd729955d3","role":"designer","project":"game","channels":["beta"],"expires_at":null}');
INSERT INTO public.audit VALUES ('game', 31, '2027-01-04T01:49:12.656443Z', 'designer', '066434b24bbd729955d3', 'release.approved', '3', '{}');
INSERT INTO public.audit VALUES ('game', 32, '2027-01-04T01:49:12.664534Z', 'admin', NULL, 'channel.deleted', 'old', '{"release":3}');
INSERT INTO public.audit VALUES ('game', 33, '2027-01-04T01:49:12.680573Z', 'admin', NULL, 'channel.moved', 'live', '{"release":1,"previous":1,"rollout":{"release":3,"percent":10}}');
INSERT INTO public.audit VALUES ('game', 34, '2027-01-04T01:49:12.919349Z', 'admin', NULL, 'report.created', '5', '{"verdict":"fail","label":"release gate"}');
INSERT INTO public.audit VALUES ('game', 35, '2027-01-04T01:49:12.919349Z', 'admin', NULL, 'release.created', '4', '{"notes":"","base":null,"channel":null,"report_id":5,"forced_by":"admin","force_reason":"To keep one with a level","overrode":["checks_failed"],"warnings":[],"unjudged":[]}');
INSERT INTO public.audit VALUES ('game', 36, '2027-01-04T01:49:12.949710Z', 'admin', NULL, 'level.saved', 'drawn', '{"revision":1,"message":"Import"}');
INSERT INTO public.audit VALUES ('game', 37, '2027-01-04T01:49:12.960133Z', 'admin', NULL, 'level.saved', 'unplayed', '{"revision":1,"message":"Import"}');
INSERT INTO public.audit VALUES ('game', 38, '2027-01-04T01:49:12.985359Z', 'admin', NULL, 'level.saved', 'hills', '{"revision":1,"message":"Import"}');
INSERT INTO public.audit VALUES ('game', 39, '2027-01-04T01:49:12.997732Z', 'admin', NULL, 'channel.approval_asked', 'beta', '{"release":4,"force_reason":"To keep a request","percent":null}');
INSERT INTO public.audit VALUES ('game', 40, '2027-01-04T01:49:13.006422Z', 'admin', NULL, 'trace.saved', 'hop', '{"sha256":"362de02400ee3abf7ac4729e871aeaa6d07dad144592d626756e2533a943544f"}');
INSERT INTO public.audit VALUES ('game', 41, '2027-01-04T01:49:13.011852Z', 'admin', NULL, 'share.created', 'héroïne', '{"id":"066434b25148cc0a5577","revision":2,"label":""}');
INSERT INTO public.audit VALUES ('game', 42, '2027-01-04T01:49:13.017279Z', 'admin', NULL, 'token.created', 'game', '{"id":"066434b2515ca2a1dde7","role":"game","project":"game","channels":["live"],"expires_at":null}');
INSERT INTO public.batches VALUES ('game', 1, '{"id":1,"kind":"adjustment","message":"Scale airtime by 1.1","profile_count":1,"created_at":"2027-01-04T01:49:12.585838Z","created_by":"admin"}', '{"revisions":{"winged":[2,3]},"levels":{},"settings":null,"imported_settings":null}', '899cd0d55b4824988a884d849680abf2', '\x1f8b08000000000000039554ed6eeb200c7d177e57880f9b8fbcca7415d184b69992344ad2ee4e55df7da64d96b4dd95764142807db039c77061db30160796c90d2bfa18c658b2ecedcf869dba725ab08faaddd38c36cb58c76f8f218e235906965dae64ea3ff3fed4b26c17ea21d2badac76164195328a2f1c28410763b5425e852c316b7c2b822a04346810f8122d0416f17d68626126a8ab961bbfed8b04c6dd8786499deb02ef4a14931d959a4f16e97c8cddd4502976ee994d9be0fe76afccc4fdde2af0517777f05dc7aad9d03e52daa957f79fc681704e28c00e4804b2704dd3b1fba988899ddddec6db9b24bd7e41daa3e7f3f355dfedb0b1475d56c7f1d8000e7509fe2a44b13c7be2a6e84852efecdc72af13b9f22384ed4d2cc4abf344854dc108758ed0fe382012e70ca354d71c1084b18d2bf7e89a21d884496748834c83926280540482b400a63d59d9e67b4173fa329cb155a42922255d2822572b4d24693d10148c06fced6db928075684baab9679a95e2e82831698d16d24d6429624b53d16850c22bd4a9089aaacd7fe44b72a3945e51eb26a11ff78d9e0f79250050382f8d15689df68b64e0d13be134256794bed1df84ff542c4956c5babc95c850847a15f9fec8244fba24f4bc167ee9f2f18509ee940130ca09efa5d5cfefe9d5be7a3d49eaf5d1576af4d3d4f11ceb5b7efff8a21ebfa6ebf50bc43ef168d6040000');
INSERT INTO public.captures VALUES ('game', 'deck', '{"name":"deck","frames":61,"skipped":0,"generated":0,"mean_fps":57.98479087452471,"application":null,"sha256":"ba7da2340103f6f9f92282b838cf3abe80b023cd50322da3f224c41ebf27e9ea","created_at":"2027-01-04T01:49:12.142130Z","created_by":"admin"}', '\xd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913f9a9999999999a93f');
INSERT INTO public.channels VALUES ('game', 'live', 1, 4, '2027-01-04T01:49:12.680573Z', 'admin', 3, 10, 4, false);
INSERT INTO public.channels VALUES ('game', 'old', 3, 2, '2027-01-04T01:49:12.664534Z', 'admin', NULL, NULL, 2, true);
INSERT INTO public.judgements VALUES ('game', 'f6f04f0e38576b53b1f5bb219e7c6342', '\x1f8b08000000000000036dcc4b0a84301004d0ab14593920821d3fe06d9a99163f1d0d89830bf1ee93c9dac5db54157599b70a878863125065e170b2aa199ef30123cf1ac1076c8dd1c712e72441f26cf93a0f2fbce69e2aaa51b0c63dafa984b54993b44997f4ff07f0f60111dc1ee465ee1f70927b8191000000');
INSERT INTO public.judgements VALUES ('game', 'd9e1eb11629497304b131f9021560c4c', '\x1f8b0800000000000003b5574d8fdb3610fd2b84804513c0314889a448df7a6b2f3db6872250b4166d33d117f4e15d37f07fef2325cb96d6715204d5c1b0c81139efbde1ccf06bf0c59659b0093ef7451dac82beb41dde0afcadd3262dda60f33538d260c3c255b06fd2a3ed4e495f079b885edfb3eaa50c3642ac82439567496dca34ef4ec1265c63a8e9cba4ad8dc126eabc0a8ea6c9ecd6edb14b6d8e6d1a93b655897dfe0eb6b9499b96740743c275440af292e6f98638c396a41d8928d9d5ed8abc1c4c63bc99f39ad426fde2e7c37548c9bb346f2bf726f45a73f7c1fbe0e32ac8abaa76584cb9b7a5c1f6797534d8de969d018eae6a30d69ac226b6a873bbb55d62fadc3430e9ecf64b02137c45d7d42db5b75b58bb714c17e96b9275e39c7b693b538faf6dffecde808ead82ac49f7c9ae6a0a7c5ba799dbdd0f554d66dceee9ae334d32923a2e3c3237addd61d6e48e5a3a88d582ee26294ce79688bcdd0b543089936e072e0c28aefa324bf05db5752b5f86d3da6041ebc8e8eb918aa6ae728f74b471044f0eee6cd37630c45c9e6cd3fa9b9e5f02234ff7d34a852d6f99197c2a9c08830562c3bca62e32be5e3c2b3ce37cf4f460ecfed039e89cce1e67609b8bb9d482332d6215091a6925b1555aee3125d64246919032948a464ce9b3f3e2c545ded760e7347231dddaa2770c646ffc88e4fc79eb5738774451251895910a75ace2f0c611ce6f27ddb1c81abb5b42c7cb735be5bd93e303488be68fc21135cdd694f8ee835acfe6b8382fbc5b2c16ce29640f173bdfe05a3ac5b89040c2454825639163e5ba10a254731d72ce221669aac2f344c2621dc6a4e00abf4c72a5a9668f97c13a9f6de763beecf3fc7aee92ccb65d5a6ebd0242c948c6b1543a16da5132eaec33c343a95514b3982280fc9f307a2bb5c61323d6221d51bd149e51c5a988240d95566c26bc9271c843a54244a0f841e1990c11265c4bff27d6338ef99ac6348e624e39fe481f4d8f94674eef30a25cc2d805e17c3126658c13a27184a0297b2c3d8e930879cc63815318e9856692f190ea08a252469978a03d8e03ce6cac155c8bc452fbe53a3f267ea843c9751c4209ad010435e0983636ed6c55be119cdea88d3f42a90589309929ce643cd3dc738aa3ace3188e2222049fe0ba598650d44c31c59582549123f6256d4a5bee8704b4ad329788a79c8cc8309dab909be0d76be53b9e489e96594b7caacc4fa42a095d1157f04a3294b65f5ae2732b5626352ad4504f4bf3da91312dafc9ef3b62f15a99967c72c5fbd3ca1b8d78aea596d896209ef1c404bb975547c6bc46da35f9a3cff6867c3ad24fe4f98409f644ba8ab4a6eb7283f5d781e31c65a2eb1b73916a7b3070c9232e5347ddfda2efaaeea976d3680fb687e04edf30d1f3bf750d2bbf159c5f9488639af766ccf7ed2175e0982ff655dfb8d80b108b69760a96f9e6fadd32793c5ce5a30bf006d2faa82da06d379c3f3d7b5ce6bde9de266f279ebe81bc582176320488415881c0e0ecfc1ec53954f5550a34190d1a9f5b2deab46d6fb580fd86b841e33730b03c911dfa48437c0335a3f42e30c457148b18479d23ff28edface25ac91cf69d79b933a44ac92175845df76e4d9877451e12f5b8b19c091e409e3908e1f411cbef8499472ad916662810aa524555a8b09e5d35df17c2a71e05c2d7c02a2bc7ac1196b49665abb2f07b04ee1dc16d6b3a09f66407768809bf60ab4ebcbd2e439b2c443b4c3673fad292ab78c42d43c1aa2308aef446a551ae2f239d9a23d6c9ca0425f047518b7151c47e7e9079eabec84bcb33798c1088e380370f8916647eb0e128e6e630a039537c1a5074633dce4c6097db917ccee014bb3f3cd6de87c87aeeb1de6e358d193a9824130811649a327403d0d231edd14a29919e7e80751534193d6284043a4255599c3f5aee9cd0d457fd9ee402e6e923fbd9b2be2b776e25fc2dd55cf274fd3b4a51be34f0399889441d8b54f56134d3bfb6ab264bcdf5c18bab906c9b7f7a09fa1c8771dd31387f22e43c385ea7b9ca4c43b4f9c53a4da1149c96fff5c43c72740ef38b1a51f71867798834ff1923957c8bfc3dcb66a1ab3454f998c6c4cfc9ddfdea8715761cb5bf55a29f1e6662dd7320cff3bab213a0d4671f6b87287ef2eabb052524c56f247e2cee37037ce964c78092eb697aee1dd9192111db9a2232338720b8e0cd8dedf55207ca300c6f41d0500be43d6319d67e2fc2fb29fbff1d5100000');
INSERT INTO public.judgements VALUES ('game', 'fa2cf7a45f9afb09a5846c95ca3ce9fc', '\x1f8b0800000000000003a5565d6fa33814fd2b1652b52f1964631be3bccde3beec1f58ada80b4ee21930084c3a5195ffbec740d2269d69471a1221fc75ef3de75cfbfa25f9ee7c9d6c936f53db279b64f22ea0d5e2b3378369c764fb921c69b2657c93ec077374e1544e7db2e5f4b55d77cf3ed94ab9490e5d5397bdf5a609a7649ba5e81a265f8ebdb570529c37c9d10eb5aba28fde8c23dc0cd68c9d879f7fffdb244dd7f5d1a3f57be72d2635ddd16292f3c1c25be806f48db675a56bfbc6552e94766aec8029c155df4b4cc12a9ad2686aef2acc8efd186ecd8fb20eeb586c8cc1f66b739c9e620b31b04d520f665feebaa19d43aca3f7b9ab1b6a1bbd9b5db043b9425f0daff8aeb603466d1309a00ba5234819cad6866882cff39ec1952d23c13bd38c16447493af4bacebaa68f9d26d7a0b832e9231f52b1543df3533d2754e14ef1ae0ce0d63c0448c356565fa5f467e91af31fbaba5d6f9b7cc2c31b55184650614b43f4cd4efe512593b332ef8ed23d7c80fd6ed0f215251b0fccda330ee86cb6a2539572ca3ba505aea42c0b3f17b0ce529cd728d9fd294e7aa50e718d4734c97976417258b8938ba768a84d4efc2e2faf651efc2ca6f03e19a0a95b3f57d8d43a69a65bca05aaeef734c0bb7bb27028da7b16ba628ce175078c74a816d6587ca7aacfba2d25c679caae5ada838df0577672cbb21108cfcda18083bbfc1751f15133ce352d38233adb4c8d45b4b2cd59465794e3356e405483f5f59b8b3c3989045a13057ca824b917d6c0676beb9306f013f35cdeb362c6b3706e3ab59815c30ae732af222436c929f37abd052a75a7ca4b5600a8894a4cb877e9f82b19b53e82a9564739add499ff1bc9019e32050de6acf0a2d0aa6186532ff4ded599e092d0163fee031f8577a78aa84464eaf6f9acb4fd4673176f0a2a8662047e85b6b85c8334999cea4ce2513d927f20b253301dd8aac28f43bdd8410885aab2c32223ed25f15f0a93874e6687d62e7f71280674899bca0322f98e4b9e0671486a3199c09aef3ef54a777aa17f75b7ca5ee55767e233bc593718dbd89bfd0229748ea2be2799c817128a428f251214562023c9bc13bbf5f0ea2aaabe3f97c3daa911f3618870a907c0d84538204de90e38934c6d723994fd0e6443a4fe8868c1d319e2c15efaf91cc472e2c931e856b24e16089b73f02594feb94fcbd230ecdce8ee43156dec7cd3c698544ccc5217123415667221304de7d17c892e4928c29f967aaf7963c1ee923793a61803d90d091d186d058d84f93c83aaa4798067b91ab3a58843423f626b297548d35c312649672d29267149d588c4f7d1c466daf0ec94f8afe959e9f1ad892380df880c562ed89ec7015b164aeeeb1b0b90651ad5786d60c606e4e8b16d4cd82737af3c4f3edcdc5e65a36ae5144f7b18692de9aefb35bd4054ada0d94a941bf8568082f39c7c368857ee8fa57a0a8ec036e1b1f21c5fc3fc62594cef04351c31ee15cbf87b51e9257af6f7642cc0786727a81d54e63204f73c2b41d3e592a6f0062639afaf48a7139f23e82b8acf843942a457995127b19ba31c68a2bc8875f819cf7ea024fd307606aba67e4f0486a3bbabd5fe0468d1bd7ba9907fd700375877be730be420d93f7b669b00b3fc4bb2cfbf36c95454e51ae380eb00c852fff245b3b6f493c3549857bd91037792e2ea246945587d071e59b3b9ebafa849dbdb71841cf600903744462eaa38b076e8c2a202a1be610cfff038c1a4198120c0000');
INSERT INTO public.judgements VALUES ('game', 'f3ab852759f86b2a5ed93a0519bfe28c', '\x1f8b0800000000000003abae050043bfa6a302000000');
INSERT INTO public.judgements VALUES ('game', '10aee7be683da9e5f0a795fb079dd2e1', '\x1f8b0800000000000003a556cb6edb3814fd154240301bd7e05314bdeb7236f3038381c348b4cd56a20489726a04fef73994642776daa4409540301fba3c8f4b5ebe64df7da8b24df66d6cba6c958dc147b41afcec6c6f9b21dbbc64479a6d985865fbde1e7d3c6dc72edb08fadaaedae7906d945a6587b6aeb69d0bb68ea76cc3d7e86aec8fedced6f576e89cc34aac5865fd182ecde2bcca8eaeaf7c99d6edec3060e9ded9a10d58fbdfff5659ddb65d42e1c2de078749757b7498e443744010db1e7d836bfcd6375ded4b1fb76eac5d8f29d197dfb79882afe89aa6507b5f6276eacf6668555cc6526388ae5b9ac3f8945ac0c05659d5dbfd76d7f6cd04b14aab4f5d6d5fb9b4badd45d76f173996c00bbf6bec8851572751e82cf300a1fa6de3620a21a679cfd0cf6d93e8506c7010a21d43b5c5776d99225fba6de710d02731c66e91a2efda7a62bacc49865e01ee7c3f444c9c8c286df74be4174b6bbbbf466a7c78abcc8ca94926cc33e0a0fb61937f2f1764cda4b814b78f5a901f9cdf1f6292a260f99b4763dcf797afb51242334e4da18d3285c4ca36ec3194af29cf0dfeb4a122d7853e2750cf295d5eb25db22c25e7e09b310952bd8325cceda3dfc1ca6f810843a5ced9f2bee2506bc3b828a851cbfb9cd2c2efee8540e36968eb3199f30512dea982fd8044285dc0775ff43a375c503dbf3595e73b7077c1f88d8050e4d7c120d8f90daf7b544c0a2e94a18560461bc9f5db486c6d28e3794e392bf202a29faf2adcc5614caaa2d098ab542194e41f87419c6f3e4e5b208c75fdba0db7951fa20de5e4402e9930399579c1814d89f36a315a99b5911f792d990623ade8fcc3bc4fc1d42d287c555ab129cdeeace7222f14670202aa5bef596164c134a34ce5bfe93dcbb9340a34a61f22817f9547acb534c8e9e54d73f589fb2c61872e9a1a0671a4b98d56c89c2bca0c5726574cf24fec975a7109df0a5e14e69d6f524aa0369a2745e447feeb026b6a019f055a9fc4f9bd04101c29931754e505532297e28cc270b4bdb7d1b7e19debf4cef5e27e8b2fd2bdda2e6e6ca778b830d89bf89746e60a497d653c8d33280e8734453e6aa4484a8067db071ff6f34154b6553a9faf4735f2c345eb5101b2af91084a90c02b723c91da866a20d3095a9f481b085d91a1253690b9e2fd3590e9c84564d2a1700d241e1c09ee4724cb69bd267fef8847b37503794cd5f871354d5a28117b5990f88120abb9e49260f5d0463227b922c39afc33567b471e8ff4913c9d30c01e486cc9e062ac1de2afb3a43aaa471c7b77b1ab3c38409a18079bd4cbcadad97e06c9d78234e419452715e353978651dbcb43f693a27f95e7a70136244d033f7071f8f64476b89e383255f754d87c0d54cb95a1b13d949bd2a2817493e182de3ce97c7b73d9b9968d2b8ab47caaa1a473f6fbb42cea0225cd0ace5490dfc134c0cbcee9305aa81fdaee95282a7b8fdbc6474c31ff8f79496d38fe50d4b0478430ef692d87e475d5373b21e5034339bdd06ac62192a729619a163fd95add10c4c6b4d5e995e37ce47d4471fee20f59ea35caab52d8cbf08db174855c483efc8ae4b457677a863e8053dd3e23870752b9c1efc34c37795cfbc64f3a98871baa3bdc3bfbe1956a1c4370758d5df821dff9b33fcf5655e414e54ae000e3287cf927d9da0647d2a9494adccbfab4c973793135b12c5b40c7956fea786aab1376f6de61043dbd230cd481c456479f0edc842a02958b13c4f3ffc75da4a4260c0000');
INSERT INTO public.judgements VALUES ('game', '384304e1dbc744e0619f87af874f02f7', '\x1f8b0800000000000003abae050043bfa6a302000000');
INSERT INTO public.judgements VALUES ('game', '07062816aae289c09e67d42f2dc3bb65', '\x1f8b0800000000000003ab562a2e2d2a4bad54b2aa564acf4fcc290631522b324b94ac0cf50c6a75940a72124bd2f28b728112d1d1067a063a206c06c440e9589d6810cb48cfc854c7182a14aba394915f00521d0bd45d945a5294990ae1010029c80e706b000000');
INSERT INTO public.judgements VALUES ('game', '6b69e54c640ce144f4cf8d90d92781fe', '\x1f8b0800000000000003ab562a2e2d2a4bad54b2aa564acf4fcc290631522b324b94ac0cf50c6a75940a72124bd2f28b728112d1d1067a063a206c06c440e9589d6810cb48cfc854c7182a14aba394915f00521d0bd45d945a5294990ae1010029c80e706b000000');
INSERT INTO public.judgements VALUES ('game', '184ca980d5b30a62969714e8605c8afb', '\x1f8b0800000000000003abae050043bfa6a302000000');
INSERT INTO public.judgements VALUES ('game', 'ba2b130c6bcc902e2dc18ca44f164dcf', '\x1f8b0800000000000003b558e96ee338127e1542408019c0a3e14d294f30fb02bb3f160b35dba26d4deb8224c7c936fceef3152d9f71d2e9e91e3b082c1ec5aaafbe3aa8afc997aa2d93c7e4cf6dd3278b64db56139e1afcecfde09b3179fc9a3cf1e451e85464e7ef22590ffea99a5e8a6d9f3c4a9dba5ca92cd33277469e27cb6ed7268fdaa4da9cbf8b64d3d565d187d6d7d30b76a7181ab66d31f6214017974a77feaafd22790a43592d49b195af6ae836043f762d94fb2f64f58f8c8647e62766f234d76cd58f0bb6db842130df87e76213aaf56662d5c8446a046b16ac8348366d026bfc73d56c1bd6ad682ef9df22a9bbae27ab43bbaeda80336b2cc699553b05d8357503c6c6d05445d5f475b5aca6226ceb3060c9542dbf1458825d3ce5246a5d2db19ac6318db38a729ae7e8619c423f3f8edbcff40493c4222907bf2e56ddd0606fef4b3a3d0e754319e874bf9ac250cc20cf8267f04eb227cc869ad0e507b78e407c289a30910815d7ede08850909357be1e0370edb66d59605fb724c9c7e108e2541118db7e8662e8bb3a5a3aaf21029d145c55c3386121e6ea62e9fb37353f12a5f6eb93a4a66a2f9139e8d490130e2b4088f0ec890e5f8f9a351171e3447efe68392b7ef03e68987263cef3dc61be1a8e9bb1416b0c3bae05b742e360dfae43a4a392ca2a8c655a0bb1279576c4bdafc98a1ca6c87d2011c151be56ca5e7ddc8d522acd24043bcb95e2c6e6f25a29e732616d6e3263a4c8cc85524208956b6184755aa97c4f14a956b7a0e0e1f3d8d55b72d46f80931b75fa48842a0219ac5886768af3b9929a73fc5740425a927aa5ed8d38a9b411580b0d3559612fa59914ba675665127fe498fd8569b77ac14868c4056ca424a22f0589d43a69851212c27496e5d9fe84c38d1c21790e5dac1216d009a3de9693eb4cee21e8cf6a8a11d16eebfa1c9545598d936f97d10b4058664059c88c639fdd2f66cfc76cf3bef39d8473003bfdd0af7c9f4311ae2219b95537becf8cd23087ccb052db4bdf5b2b8415523b4c39fd51df6b672d07cfe179cb239b2e7d9f81114a433418ab61ed377c2f8433b9e5608bcca5d336bf9426d32ccf1594276223e567e63de7f35cf09ccb3c23902d5873434a61f20c3038a7e81cf3a6f7b9054e4e03ee9c43907e5b0cdc693ee87c85e8729c98a938dcaff628114f7ea8fc5475ed2b87f3d9d5b3cfb1f9360b1172361756e5c659b0898beb3cc439c2524b27808746223afb1d73463b8492539ccaad11e4a39d1fdaaa5d533e8266c8b5d37608478b969bb0fc724855ad27f9c9b20e7e1863e993a9620ddb214553e97ae9691a8575b9492e2b6eefc791ea4f98a8f4be21e091d1b2104b70c0de17b642f31058ac858b58b5a1d5ac63e30754d6085d83dc8e4350796f93e04523724ab2271de870aa37ac0ffe4b3c94d228d575df96ac45211c49b9644f913a1b8e3ee16c26aae080ca7ca7b3389df173fb8a2b0caeb3c793afb72162c04d06048c44b8644836482c1b3fc429aa30dd7620462660a82f5f92fd5d240f39fe528c70d471ddc2399f7db2f60d7308ce663b4eec7320149a0e3fc99c4b60677d4ed81e52d17b143aecf841ceb814694c65c830a8cc0669ed64e4c35dcec4203ad866dd030caabb1d4357c4ca3056ebf6602b79aeae9a2a82903f5cd9b94263388c673ba76ddb86ba46ecbd6bec61db0f1a8b3424d1dd480373450ea2e86f4448d70646a98c2d899123a32276742819b9eca0395ab238f0b92b5fd8d4ad03663002768b2bcb97e8247f0fcfd574367eddf9fa5db36901fb449b3e510cd4301acf24e913611bf34c28bf0b0e4a69c47a5f3e55140988a3213401dc7b4c8e2d2b7ad7a10ea4e8b18dbf6adb6f97ed2fae39df75cf50fcdd6460e53bc980fd822eb6bbca2abfd2c523064e712a5902ed95419247cd36c2e5a8581785e7bc0c9e45cf8a4e41490483758ef2460cb0a26b6b60330ddb70e198ff54d3861d7160ff8e382c583c9b743f47b9d40f911da7334122c71f8e1c8a4e6c7cd582dbff2c3629fb17c2343268643b92d97613eb6bff124811acddf9973421c29ef8b0aa9e4359ccf7ae23152eae67f6f5fdec9fe2c2bb85e1835ca07eca48870a8986815ac1bb44e01ff0bc67111a4626930e96b33ffe7fce0bb1aa465858d5c6115a78871f32cdf96b7ef09fc08fefc6ebeff063d90d4358a2652f669f9f58b2bff3e603979b572f3c72aeeebce7b0c6fcecf715e61bef2bee5025b74667d4cdeb78cbbd43165ae5e83aa06dc671ad11e603dc89b8d0fb83919df063ab6e385bc17e79e26c068c9d0163335eec122f7680ebd70f922b8e7d9b5c3f08e847b904dc2794a530c51ab5ff0b13fbe96447130000');
INSERT INTO public.judgements VALUES ('game', '8cef70ab64b9e4eb12d47cbbc3a441ee', '\x1f8b08000000000000038d56db6ee33610fd154240d117afc0bb44bff5b12ffd81a250188976b8ab1b24ca8911f8df7bc6911d3be9a62b1886490e67ce9c339af16bf623f64db6cdbe2fdd986db2a58f09ab0e3f473ff96eceb6afd981675b2137d97ef287988ed532665bc5dfd7cdf0dc675b6336d9d3d036d5187adfa663b69539b6a6a5afe631040429e9cab0f44de5eb3ab4d956c3c99c429862bf47d4711ac6614a71c0fdecb4c90e616a624d78463fcf8034053f0f3d30fdfdcf266b87612474a1dfc73ec0a85ee63410f2d8a7006c6998b03b872e56b11bdb58c75485a50d134c52ac7f5430c13d9e7372b68f35ac691fc79d7fa99ab49ed10228c775392f8fb4020ab1c99ac9efabdd3075b81b5ec6a10f7d8a40bf9e0c53130884dfa530552b5fabff95946b88845322e5bc413acc6072aaba90c885a0dd67f01b2a1265e7db398090339bb836d4e4f8b2edc7007f914859c69590691cda73beab0d097ec5d7fa39c10e476d55fbf1a7b82f8ab77e7f75d4c5fe9d1e71c1d40d874b2c28195e3ce9f87a41d69d79d72bd2a710f74f89ea45f3bb870ce27431b7ce68e14c512ac3952b2d42f97e8f23931bab94b156da922b51ba13a178a63a79cd76a41455eb1cbb8518683ee150eefe293ee1b277400ae5b82eac58bf6f70382155c99d59bf4f540671f731732c1ee7a15d488d6f006f8410063785a4e4c237010090be462dc140e4aa2c8aa22c4a5e94426b53c0429f3e60bcf5c973f1212175e3b0ccd5ed4320afb9dd7be15a595972cdad2ba4e4ea1696cd6541a7604071278d35a72b0ff75e94765c6a258d4116567ded034ebec774aef87e69dbf797af6ae29c7c5fbf558216ca59ae6d295de18c3a6d569d8dcb9dfe4a6a14d8edc77e52da702e5c513a639c924edeeb2e70495aed20af2a8dbe119e0a4f0be15019052ff52f080f7aefb118eb6eb881864072fd6829cdff487e075c5879e34ce7a2d0549bc2a29684f94272a1ad54944359e0152badbd7123114416780d055187722c7ea6b910d695da5830a64aa79dfadacbafa9aeb855463aad8442a65a9e30040e7e8a9e26c627a53fb06ba5361ff8838d732597826b94385216e24e6e2e1dae3a6482e2447fe1e69a2dcfa5c20be10a83e255e08993e4cf7eea31c9defa4e3d34d47fafad181511928f68f0d91f8929ce50b01b7638b2d6f7cdccce1db23db2a1677cc3e681f99ebd4db6df67766ea9f0cc468ca799a5a7c0faf092d8da8e73f6e78e452c8730b3079ac60f9bb3d19a0cf397802cce0c752cb5d40cd1fb21b1b77666d89cb3bf96661fd8c3813fb0c7230ec46f2c0d6c0e29b501fef38c18c77848cb142e4ad54f0190ce19f79e78cbf69e464e3a8eb4c0c4ae9fb2ff18e5573260be65b409ecc0196079643bfcf508ec3c9f692ac51611d7b1dff909ac9ce5ee40cbb9a0a45368314e520f29acb9fb1b73db17ae41891c1a80acc6989a6666e082751b90de80d9003d5476a26c7d7388547d14392172486718a77f01e702163c38090000');
INSERT INTO public.judgements VALUES ('game', 'cf79d6f2676c5304a3e446c0f6e70a61', '\x1f8b08000000000000031dcc4b0a80201446e1adfc382a90a840a836137770ed0a8a92f68068ef61933339f03d4a62524bed024bce675081996053d6b884770625be5761b74981cb183ad38f081af1e41d4518816e178e8068eb44433ec79f992bd3aaf70385b0fdc466000000');
INSERT INTO public.judgements VALUES ('game', '8b06effb0a6cfdee670b4006ffd3fbb2', '\x1f8b0800000000000003ab562a2e2d2a4bad54b2aa564acf4fcc29863194ac0cf50c6a75940a72124bd2f28b728112d1d1067a063a067aa63a86606c10ab136d041731008bc4ea2865e4178014c7023517a5961465a6427800b183b73f6a000000');
INSERT INTO public.judgements VALUES ('game', 'f4f0a685b337b52e20eb31ef730c803e', '\x1f8b0800000000000003ab562a2e2d2a4bad54b2aa564acf4fcc29863194ac0cf50c6a75940a72124bd2f28b728112d1d1067a063a067aa63a86606c10ab136d041731008bc4ea2865e4178014c7023517a5961465a6427800b183b73f6a000000');
INSERT INTO public.judgements VALUES ('game', 'be7dcfcc3c47f081916ae8c86f6a5dc8', '\x1f8b08000000000000037d55cd8ea4380c7e9528d26a2f0c4a08bf75dbe35ce605562b3a0d2e2a3390a0245477a955efbe3645d15dddb3cb0161c7b13f7ffee18dff32b6e707fe7399669ef0c59a88d2849fb3f67a0afcf0c6cf821f6496f0c1ebb389977699f9418977b9772f961f8a22e12737f6ed0c568ff1c20f598a2abfd836cc0018a4a62b6eb17dabbb0e467ec8d1498800ded801a3cedecdce47e3f03ebf26fc0cbe371de199750808c9830ece22a6bfff49f8e8dc4ce8c00ec6021a754b888e901b1b01b145e7511b6032ad99e6d17426b6b08ce0d1249aee578b26784fa4829c0da6436bd2e3f1a45fdb3e6e672420ca7913c3f24c12a29009efbd1edaa3f313de85d7d959b0d120faedc4f91e08843e46f0edc6d7e67f23650f11f1944859155487804cfa7682482e24695f905f68a928473d0640425636f19aebc8f15dad67407f864859e68d103fbb71cd77b3a182eff8461d22dae1d1d8767afe4fdcf78a8f7ad81d4dc6bed323ef982677bec7c24ac2aba63abedd914d2beff986f404663845ea975c3c3c6460fcddbc6c8a5c364555ab42a8a62e3194b6031e1569512a55946556d642c9bab9128a17ea93377ea44a51b706332dc440ff05876a1e9fea0baef20148a51a9157a5dcde1f70343253b5688aed7da53630c7cf99a3f01cdcb85035be21f8424a59e04d995172f04d22002c7d87bd8406325575555575558baa96795e5468915f3f61fce853a4f25342ea83c33a551f1f02b9e7f6e845e4aacc6a918bb2a9b24ca88fb0ca34abe8141950a2c98ab2b8ee3c3c7a517923b25c6545815994eaff7da0939f26ae1d6f97717c1fbeb637216adbdd3a2197aa29455ed659533585bae23a386b6f34ed8e2fe5159fa8ba69decb2976e0f88d005eb4b7b8906eedd3b99ec6689f28ac28446d704ef95f9129c1b0bf1276beb051db3eb0b5d1c70b7396898405c7b465b705f56760eb64a06736e396092c9e8059788d6c9baa947d3f3283a283c09e68a93e25abd18695e97b406602c336ccf22c6718ddbac86e5d59b090b21f4b3f007b3a8b27f67cc103f9078b8e05887104f49f72a20ba73c2e1eee34772740486bc656132d7cd0b439e2652601176f77e2bfd9c83b19687e60a444ec8813d0f2c28ef80701b6ae595a2e66c488dbf69eb44756d65a4d48cb3a65051654e2608bac6a708c1ffe46fb18ef1189195a62acc355e303a3416253828cf7482b603114bf52aaba3f1bea1b0a1b312cc415c3f55f8c2830ebfc060000');
INSERT INTO public.judgements VALUES ('game', '61fef2a4cb84a17597c9fe79e78a76e2', '\x1f8b0800000000000003a555ed8ea338107c150b69fee5388c311f7995d389f1809378c7d8084c32d128ef7ed5e48324bb3babd340146177bb5d55ed6e7f46efc6b5d13afa31757db48a266702461d3e7b35a86e8cd69fd13e89d63c8b79b9bcab683ba8bd09c77aeaa3759ac545254459666955c87431b6fee0a27526e34c2eef2ada79dbd6bd76ca862356c7981a26578fbdd6c052c469b1bce2b48af67a684d43c07a358ec03668357a0770fffcbb8aacf73dc1d46e6b9c8693f57b0d27e3820690e007cc8dba33b5e97a6b1a136a3d593dc02598e6bd860b56257142a1b6a68137cdc3dca98fba0d171b0dc6a0fbcb709cde68040c7c15b583dad61b3f7433c496769fa7fcd06ada5d6d821eea8b2a97c017b6b7d801566d498ee49c8711120d75a7038510b3df01cae99ab2b25176d410c24faeadb1ce3714f93aad7a8d8086c498fa8b1443efedccf4e24319bf01dc98610c7084cdd68dea7f8bfc9a59abb6b7489d71f7ca9c31759484b30732a83f14e5eff38aac9b159705af96274b2fc077da6c77f0cee244cac59e14b09be1ba180bb20cd34592f124e71936566eabe7f32352910bcc9559c6f989201de8b07c461b4a98a0f4996e2239da9f41e50f4ff1044ac4658ac0459e0891c8bc4a1f411545c9f3bc92a594292fe51d28ceb9a8322e795e644254273a2266f32c0a066fa3b71325ea2fc89948717b52d4162a0fa7a2d12eccf64aa45992e05f408934a7a80f689fc2a522931cbe4098118bfc3e9a8c81bdcc4599e2478939dd517bc6059240947070a4aacfee03f1382fd29c0b9e225856965579bae9f01487a749052cb9e039a4e352fc3e4e9595e909817e983057849bac5daab26ecd18946be62c40e1b484ca3c2d13accb4fe8127b3518158c773f253c79d2ec3cb3e434b981c737001cd4e08cdb5eba0f8a254c83bee26976ba793f9f35a7687dd458ad8691859d66692c58c70ea831ea3dc79ecc6865cd2efa458f6b7550c6fe2ec09a919b1e990a4c63ed916dd0ae359b9b19d5b1b14075c1d8a901ad7126dea138b1098fe5f329be6bfdb72ab961a0cda961b05eabf77953aa03d6ad98722d73e86423818b90a01bf19def179a6863035aeb573ce1ff4d56384f4955f1424829d05a5031f91f78dd259e9991f158545752dd3406f6a6094ae7f109c91ee8e1d4a9f6b8303c57f35704cf2bbec9b188d107449997051a9c04dd1bc3975f329c8fee995b5ebc8090f50786cb85b57a345b77e64ae9b5a633b308d5cb03cf0deed7615c7886c9396d2d2ae04bb2e765df4ea8487149a4127479251399fd219fde6946ed8035b87e5034d40bae0925928d0772dc6cf3c49b6f8f2cf8ad8605338366fc8179830bf96ffd61c2427eeb95fd923639b0575af4cafc865990c69822bd92b673b5ebf67fc9418d853a986af786fa1bd9026c3acc8ea7ff00cc4ac558c4090000');
INSERT INTO public.judgements VALUES ('game', '9b7886dce002e85317ad364cb62e36e5', '\x1f8b0800000000000003a556cb6ee33810fc154240b0178f40897afa36c7bdec0f2c160a23d13627142990941d23f0bf6f51929fc9640e510043249bdd55d50fe53d7a95ba8bd6d1afb11fa255346ae9b1eaf13a70cb7b17addfa33d8dd6095b455bcbf7d21f9b7188d68c5ed79d39e8689de7ab686754d70c4273e58fd13a8db16547ddb8410804a94eab682f6c27db1063e0ce218c15dc198d38fffeb78a9431438828f4566a012365f60246527b8168de58ec39d1cb46f68392adf48d1895b030f1b27d6d60825b34a6c1d556b6b00efb38eef95bd3f9e52c2c9c17c3b274e34b580143b28a3acbb7cdc6d87e82d885e8d396b19d08d1f9c60bdb2cd417c70bbf8b6f8f53a182007496d44114dbf4c207176cb23b402bd10481375c390121cca8bb06f74c1b3c9fb7f920e0500631c66191c20e464d4c179b90bc0bc08db4cec31067aa69f9f05be4e7f429bebd78eaa5be5566c6d48724cc16c8a078e3217fef6764fda478c6ee9f7c41be1372bbf3418a2a296e9e12e7d29e6f9739636592d2ba2aebbcae3244e67a8ba322a66951e3afac292bcaaa3c055087502eefd126a42c14a293fd1804e93ec062f5fd537e8055dc036135cdca22597e2f38f2b84e5256d13a5f7e4fa12ce4e651082c5e9c516348ce0f48f8a04a85b612b6151af77e947151a78c96f36f49b3d303b80767e99d8050e4f7ce20d8e986d723aa246329cb6b5ab1a42eeb2c2d6f3d25714d93b428689a544505d14f17151efc244996575509db3caf589ea55fbb819f5fd24f2da047a5ae6dd874d279aedb29034596b0baa05951a5c096b313c6c29e5bc9bd34fa437ee98364f3ce359ff4821def0070e0564bbd9deba7355d68ab4b8721a5c27389c68d7e7ac2284181adc8fe4814d79d2353e1ab23319ad0157186704de641f5972353a7c03319306f1cf13b41b478f36469b298fcbd21124b231c790e03f37935192d58093f0724d211d4619aa51941746d3c99cb32272e26ff8cdd5690e73d7d262f471c244fc41be284f74ac07f1c05b9d0f47eb4e22c73bb13803431d63cc812b54a703b834c63467a72c0ac0833f43884638ce476177d32ab2ff27cea604d8219f8818bc0dd23d9e00b22c83494c33c920aa89649df730be5a67cf6906e4a1da3774f28cb9befd1a5db2f2842f830fac820f8eb1416ed4c49bf42663ac82f9034c08b507917ea3b335c8962205b7c24be620afb6ff34273dc3d7fa07553d07331d4e999533f3a4f5ea66ae90d5e9338bf63876ee2ddf14a701e515ff19b6f7c93621987c9cd585d56094bf2fa9ab8a74f194e2d19b88521f10442ca1c50bd8e74c2c9ad9eb986ec2ad9cb4984fae98ee706ff285877e5e947ad8552e8bf2fc9ced7be5fa779555086d9949434c5a42afe9050a30509738eb4f890da90d1223b6734b06c0da0e31b3d6dbc98ee889ede0a9c60c70a92803a90f06e2fc3880ca83c50093f413cfd0f9e591e6fc3090000');
INSERT INTO public.level_revisions VALUES ('demo', 'first-steps', 1, 'Start the demo', '2027-01-04T01:49:10.541073Z', 'admin', '{"body":{"w":0.75,"h":0.9},"start":{"x":1.5,"y":0},"boxes":[{"x":0,"y":-2,"w":6,"h":2},{"x":6,"y":-2,"w":4.5,"h":0.6,"type":"hazard"},{"x":10.5,"y":-2,"w":3,"h":2},{"x":13.5,"y":-2,"w":3,"h":4},{"x":16.5,"y":-2,"w":5.25,"h":0.6,"type":"hazard"},{"x":21.75,"y":-2,"w":4.25,"h":5},{"x":4,"y":2,"w":2,"h":0.25,"type":"one_way"},{"x":0.5,"y":3.75,"w":2.5,"h":0.25,"type":"one_way"}],"goals":[{"name":"exit","x":24,"y":3,"w":1,"h":1.5},{"name":"secret","x":1.4,"y":4.2,"w":0.7,"h":0.7,"optional":true}],"links":[],"profiles":["variable-height"],"description":"Cross the spikes, climb the wall and leap to the exit. The secret is out of reach at 30 fps."}', 'null', false, '[]');
INSERT INTO public.level_revisions VALUES ('game', 'cave', 1, '', '2027-01-04T01:49:12.611066Z', 'admin', '{"body":{"w":0.75,"h":0.9},"start":{"x":1,"y":0},"boxes":[{"x":0,"y":-1,"w":9,"h":1},{"x":6,"y":0,"w":3,"h":2.25}],"goals":[{"x":8,"y":2.25,"w":1,"h":0.5,"name":"exit"}],"links":[],"profiles":["winged"],"description":""}', 'null', false, '[]');
INSERT INTO public.level_revisions VALUES ('game', 'drawn', 1, 'Import', '2027-01-04T01:49:12.949710Z', 'admin', '{"body":{"w":0.5,"h":0.5},"start":{"x":0.25,"y":0.5},"boxes":[{"x":0,"y":0,"w":1.5,"h":0.5},{"x":2,"y":0,"w":1,"h":0.5}],"goals":[{"x":2.5,"y":0.5,"w":0.5,"h":0.5,"name":"goal","optional":false}],"links":[],"profiles":["skater"],"description":""}', '{"options":{"solid":["solid"],"one_way":["one_way"],"hazard":["hazard"],"ladder":[],"goals":["goal"],"start":["start"],"profiles":["skater"],"scale":2,"body":null},"made":{"profiles":["skater"],"description":"","body":{"w":0.5,"h":0.5},"start":{"x":0.25,"y":0.5},"boxes":[{"x":0,"y":0,"w":1.5,"h":0.5},{"x":2,"y":0,"w":1,"h":0.5}],"goals":[{"name":"goal","x":2.5,"y":0.5,"w":0.5,"h":0.5,"optional":false}],"links":[]},"goal_ids":["cells of goal"],"corner":[0.0,0.0],"home":""}', false, '[]');
INSERT INTO public.level_revisions VALUES ('game', 'unplayed', 1, 'Import', '2027-01-04T01:49:12.960133Z', 'admin', '{"body":{"w":1,"h":1},"start":{"x":0.5,"y":1},"boxes":[{"x":0,"y":0,"w":3,"h":1},{"x":4,"y":0,"w":2,"h":1}],"goals":[{"x":5,"y":1,"w":1,"h":1,"name":"goal","optional":true}],"links":[],"profiles":[],"description":""}', '{"options":{"solid":["solid"],"one_way":["one_way"],"hazard":["hazard"],"ladder":[],"goals":["goal"],"start":["start"],"profiles":[],"scale":1,"body":null},"made":{"profiles":[],"description":"","body":{"w":1,"h":1},"start":{"x":0.5,"y":1},"boxes":[{"x":0,"y":0,"w":3,"h":1},{"x":4,"y":0,"w":2,"h":1}],"goals":[{"name":"goal","x":5,"y":1,"w":1,"h":1,"optional":true}],"links":[]},"goal_ids":["cells of goal"],"corner":[0.0,0.0],"home":"","unplayed":["goal"],"wants_no_player":true}', false, '[]');
INSERT INTO public.level_revisions VALUES ('game', 'hills', 1, 'Import', '2027-01-04T01:49:12.985359Z', 'admin', '{"body":{"w":12,"h":16,"radius":6},"start":{"x":16,"y":0},"boxes":[{"x":-64,"y":-16,"w":192,"h":16},{"x":304,"y":16,"w":64,"h":32,"radius":8}],"goals":[{"x":328,"y":52,"w":16,"h":16,"radius":8,"name":"coin","optional":true}],"links":[],"profiles":[],"description":"","polygons":[{"points":[[64,0],[128,32],[128,0]]}],"movers":[{"name":"lift","boxes":[{"x":160,"y":24,"w":32,"h":8,"type":"one_way","one_way_margin":2}],"polygons":[{"type":"hazard","points":[[160,24],[176,16],[192,24]]}],"path":[[0,0,0],[1.5,96,16],[3,0,0]]}],"springs":[{"x":-48,"y":0,"w":16,"h":4,"name":"pad","vy":480,"vx":-32}],"ladders":[{"x":-24,"y":0,"w":8,"h":48}],"collisions":"slide","slide":{"floor_max_angle_deg":50,"floor_snap_length":4}}', '{"options":{"solid":[],"one_way":[],"hazard":[],"ladder":[],"goals":[],"start":[],"profiles":[],"scale":1,"body":null},"made":{"profiles":[],"description":"","body":{"w":12,"h":16,"radius":6},"start":{"x":16,"y":0},"boxes":[{"x":-64,"y":-16,"w":192,"h":16},{"x":304,"y":16,"w":64,"h":32,"radius":8}],"goals":[{"x":328,"y":52,"w":16,"h":16,"radius":8,"name":"coin","optional":true}],"links":[],"polygons":[{"points":[[64,0],[128,32],[128,0]]}],"movers":[{"name":"lift","boxes":[{"x":160,"y":24,"w":32,"h":8,"type":"one_way","one_way_margin":2}],"polygons":[{"type":"hazard","points":[[160,24],[176,16],[192,24]]}],"path":[[0,0,0],[1.5,96,16],[3,0,0]]}],"springs":[{"x":-48,"y":0,"w":16,"h":4,"name":"pad","vy":480,"vx":-32}],"ladders":[{"x":-24,"y":0,"w":8,"h":48}],"collisions":"slide","slide":{"floor_max_angle_deg":50,"floor_snap_length":4}},"goal_ids":["coin"],"corner":[0.0,0.0],"home":"","wants_no_player":true}', false, '[]');
INSERT INTO public.levels VALUES ('demo', 'first-steps', 1);
INSERT INTO public.levels VALUES ('game', 'cave', 1);
INSERT INTO public.levels VALUES ('game', 'drawn', 1);
INSERT INTO public.levels VALUES ('game', 'unplayed', 1);
INSERT INTO public.levels VALUES ('game', 'hills', 1);
INSERT INTO public.policies VALUES ('game', 'beta', 1, '{"strict":true,"approvals":1,"after":null,"fps":[30]}');
INSERT INTO public.profile_aliases VALUES ('game', 'winged', 'wings');
INSERT INTO public.profile_tags VALUES ('demo', 'symmetric', 'player');
INSERT INTO public.profile_tags VALUES ('demo', 'asymmetric', 'player');
INSERT INTO public.profile_tags VALUES ('demo', 'variable-height', 'player');
INSERT INTO public.profile_tags VALUES ('demo', 'grenade', 'weapon');
INSERT INTO public.profile_tags VALUES ('game', 'héroïne', 'player');
INSERT INTO public.profiles VALUES ('demo', 'symmetric', 1, 'jump', 'symmetric
one gravity, up and down: the textbook parabola.
player', NULL, '2027-01-04T01:49:10.541073Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('demo', 'asymmetric', 1, 'jump', 'asymmetric
falls twice as hard as it rises, which feels snappy.
player', NULL, '2027-01-04T01:49:10.541073Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('demo', 'variable-height', 1, 'jump', 'variable-height
hold for 2.4 m, tap for a hop. at 30 fps it peaks at only 2.2 m.
player', NULL, '2027-01-04T01:49:10.541073Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('demo', 'grenade', 1, 'projectile', 'grenade
thrown overarm, with a little spread.
weapon', NULL, '2027-01-04T01:49:10.541073Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('game', 'grenade', 1, 'projectile', 'grenade
', NULL, '2027-01-04T01:49:12.114343Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('game', 'héroïne', 2, 'jump', 'héroïne
main ''character''
player', NULL, '2027-01-04T01:49:12.453346Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('game', 'coins', 1, 'values', 'coins
', NULL, '2027-01-04T01:49:12.496941Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('game', 'skater', 1, 'jump', 'skater
', NULL, '2027-01-04T01:49:12.519083Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('game', 'ninja', 1, 'jump', 'ninja
', NULL, '2027-01-04T01:49:12.530628Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('game', 'winged', 3, 'jump', 'winged
wings
', 'héroïne', '2027-01-04T01:49:12.585838Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.projects VALUES ('demo', 1, '{"title":"Demo","loop":{},"fps":[30,60,120,144,240],"tolerance_percent":5,"unit":"m","min_slack":0.05}', 3, '2027-01-04T01:49:10.541073Z', NULL, NULL);
INSERT INTO public.projects VALUES ('game', 1, '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}', 17, '2027-01-04T01:49:12.070805Z', '2027-01-04T01:49:12.604295Z', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}');
INSERT INTO public.release_levels VALUES ('game', 4, 'cave', 1);
INSERT INTO public.release_profiles VALUES ('game', 1, 'grenade', 1);
INSERT INTO public.release_profiles VALUES ('game', 1, 'héroïne', 1);
INSERT INTO public.release_profiles VALUES ('game', 2, 'grenade', 1);
INSERT INTO public.release_profiles VALUES ('game', 2, 'héroïne', 2);
INSERT INTO public.release_profiles VALUES ('game', 3, 'grenade', 1);
INSERT INTO public.release_profiles VALUES ('game', 3, 'héroïne', 3);
INSERT INTO public.release_profiles VALUES ('game', 4, 'coins', 1);
INSERT INTO public.release_profiles VALUES ('game', 4, 'grenade', 1);
INSERT INTO public.release_profiles VALUES ('game', 4, 'héroïne', 2);
INSERT INTO public.release_profiles VALUES ('game', 4, 'ninja', 1);
INSERT INTO public.release_profiles VALUES ('game', 4, 'skater', 1);
INSERT INTO public.release_profiles VALUES ('game', 4, 'winged', 3);
INSERT INTO public.releases VALUES ('game', 1, '{"number":1,"notes":"","base":null,"channel":"live","report_id":2,"forced_by":"admin","force_reason":"To keep a forced one","overrode":["checks_failed"],"warnings":[],"unjudged":[],"profile_count":2,"needs":[],"created_at":"2027-01-04T01:49:12.436444Z","created_by":"admin","token_id":null}', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}', '\x1f8b0800000000000403dd554b72d43a14dd8bc65da910122aaf57f1e614a5525bd7b6882c1949ee7448b120462c828d71eeb5dc5168a05ebd2133ebfe7fe7f859f5314da6a8fd9b9d9a53fc481dbed56026523b95c893c924ca8fcb3467b57fffac022bf76afcfe35c5efdfc26a7874d9c520964b701c6342806206f651ff7af344497dd8a9e3356c6eaeae776a48e6e8ca935e66b57f7bdd4a6c7c44a4bb3b968dd15b3d5330be3ca9fdcdd5ddb92a9d6722ab73673c57c8c6b5deaae90c224be0bce4625cd0c571e52232339d74191365ced00ab7badac09339e9de78bf46aed66909dbfb9eb3db6486aaeae2532cd4e6e3f1e9c3d2f71843adc0255d870a67535ffa65401c7f758b61c118a5eedaa2ade534cd4b476b913f4bcf4e6d4f438a4bb0da741df9a6a4f65d4d2cbd3669dfb9102517d0b8f22e9049bcf52561324d11f148e9725bc53c50ec7b7d8831e360d6b59cc7707a15419abb0c2162a9f8b535a274319414d159490bedd4236f4fa6793cd55c8d08a725e95f443e760fadf072a3629bbdb3b45dc14b8844a61babbb35797c652182f614512dcb083b060a45dd455ca5c040828a8cb02d19411bd812a0d50a461386f6f0c4d5b889174447acba6640b4ac4dd1dc86dae36ef236a544bdf33e4b4d674de7dd74d8d2cbb9fb1881af674561c0e2393cd68ce82e1402864ac4a1ab4c93d36e9abdeb5cd1b4789c3f0ec4750f1a261b187d1c5c076b9643cd68b3db45f00347f602e503bfeaa88038cd0406dfd958cece20d431598699327da1a42ba06be076821cbb80861800c2494c5d197493f44470dd88e9111c417a42d23aa7153af08b680be3afe295541c0f03acb68e22cdd14ba7d5466e702bb07709a7bf53d0790dbefa6de51b2979a6981a6902a33593596b9a7809abc517b0adf10b9fd57b306f005bcae7173c2ad53b2fda33a70f094c2b734c74c9e805e628b692fa46e6b7cc7d383a4cc812aabb958bdd86beffe7ea1e47edcd12ba518fe48671db6cc3979f168317d6af1ba1773d3530a9e83f73b564cc764d5aa177246df8d8ca8226364843387e6e5ff3889f5ae317d301c7998c75679a5d4567b7f5f96b3f90e463d9c07e018a433cddd8b7f516fe3b2cde4943ff0b17f715047fc0c581a0a45f03e3f65a52b7d010c10534e48ffbf7214320a33395152b3f003a786fa821090000', NULL);
INSERT INTO public.releases VALUES ('game', 2, '{"number":2,"notes":"","base":1,"channel":"live","report_id":3,"forced_by":null,"force_reason":null,"overrode":[],"warnings":[],"unjudged":[],"profile_count":2,"needs":[],"created_at":"2027-01-04T01:49:12.479618Z","created_by":"admin","token_id":null}', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}', '\x1f8b0800000000000403dd554b6edb3010bd0bd746e0fc8ad4a7e8be28085a1c494c285225297f1ae4405df510b958df5094cdd4695174d99d6638ff99f7f42c5a1f0695c4e67a25c6e01fa9c1b7e8d440622502595291c4e666251ea7618c62f3f959387edc88fef57bf0af3fdc6cb833d178972d276738c680004975ec233e5975a420beacc46e8d54b757eb95e882da997494d32836b7eb5aa3fd1e91eeef59d77babe5484ed97444f4abfb5355328e445ac646599473cdc6a5def2d22844ce81e31493324e26c39567951ae920531f2872865ab9d455071ed441b6cada3972b10e935be407ceae83eaca53e38f3e519d8fc727b753db620ca5021364192a9c5591e479401c7f76f36ec21873dda5455dcaa99acf1dcd45feaa3d39d53d75c14f4e4bd53464ab926ab998687a6b52cb311105e3d0b8b0c6910abcf529603255117e47e1725b493d916f5bb9f53ee260e6b59cc67078132137771922ab73c56fad11a5f12e058fce52986825f6bcbd3ccddda1e4aa5438ad9cfeacb2be79aa95971bcdb6d11a4dcb159c4304524d5fdcb58afd1b8baca84f11d5b28eb063a0303f371e5799619083661d615b790475604d8056ade895ebeac3cbaeca0cbc20da61d52503a245a992e436c40677139729056a8db531d7747a69ac19b64bfa7ceed67be0eb5990ebb0780e8f3523ba718980a1e471e822d260a419466b1a93244d16e78f0331cd9384c90246eb3bd3c09af57866b4e9e52258c0919da1bc65a98c0a88934c60f01d95e6ec0c42e983669809d5260ab200ba04ae27c8b11368880170c31066ea8aa09b200782eb424c7b7004c90149cb9c66e8c0cfa32d8cbfa86752313c0cb0da3c8a307a9b3b2d36f90697025b1370fa2b81372bc157bfad7c2125cb1453220d60b46a32734d032f61b67801db2a3bf1597d06f33ab065fe7c8150a8ded8fc7ae2f42e8069f31c032d8c8e932c8c9e608e620ba92f647ec783c3d161429a50dd5dbed865e89b8f570f8860d5e49a5ef664ba7ed96cc5975f270509eb9795d29a962a9814f49fb83a678c7a4e5aa0b723a9f8d8d28426164843d97faba5b1c74fadf2f3618be30c4a9b13cdceaa93db2cbeef0792dca705ec17a0d8fac38dbe2db7f0f7b0f8901bfa275c3c1410fc01175bc223bd0f8cbb754e5d43232b2ea091ffb8ff1f32326464a43463e5276e21d47321090000', NULL);
INSERT INTO public.releases VALUES ('game', 3, '{"number":3,"notes":"","base":2,"channel":"old","report_id":4,"forced_by":null,"force_reason":null,"overrode":[],"warnings":[],"unjudged":[],"profile_count":2,"needs":[],"created_at":"2027-01-04T01:49:12.636302Z","created_by":"admin","token_id":null}', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}', '\x1f8b0800000000000403dd554b6edb3010bd0bd746e0fc8ad4a7e8be28085a1c494c285225297f1ae4405df510b9581f4794cdd4695174d99d6638ff99f7f42c5a1f0695c4e67a25c6e01fa9c1b7e8d440622502595291c4e676251ea7618c62f3f959b8fcb811fdebf7e05f7fb8d97067a2f18e2d2767728c010192eab28ff864d59182f8b212bb3552dd5ead57a20b6a67d2514e23bcd6b546fb3d22dddf675defad96233965d3516c6eaeee4f55c9381269191b6551ce75362ef59697462132078e534cca38994cae9c556aa4834c7da09833d4caa5ae3af0a00eb255d6ce9191ed81d34d6e51b0ac83ea4aa4c61f7da23a619e9fdc4e6d8b3994124c9065aaa85d15499e2714107f76f36ec21cb9f0d2a32ef554dd734b7395bf6a4f4e75535df093d352350dd9aaa45a2e269ade9ad4724c44c138342eac71a4425efb143099aa08bfa370b9aea49ec8b7addc7a1f7131f35e4e6338bc89c0cd5d86603557fcd61a511aef52f0e82c858956629fd7c7d3dc1d4aae4a85dbe2f46795f5cd53adbcdc28db466b342d57700e1148357d71d72af66f2c5851df22aacd3ac28e01437e6e3cce9271c0415947d8168fa00eac09d8aa15bd725d7d78ecaacc9017443bacba6440b4285592b90db1c1ddc4654a815a636de49a4e2f8d35c37649cfe76ebd07c09e05b90e8bcfe1b16644372e1140943c0e5d441a8c34c3684d6392a4c9e2fc7120a679923059d0687d671a58673d9e33dcf4721159c0919db1bccd52191510273383c177543a67cf20943ee80c33a1da4441164497c0f50473ec041eca00b8c990cedc15c137410e04d78599f620099203929639cdd0819f475b187f51cfac62f230406bf328c2e82d775a6cf80697025b1370fa2b81372b4158bfad7c61259b29a6441a4069d564e69a86bc84d9e20574abec94cfea33a8d7812ef9f30542e17a63f9f544ea5d00d5f21c032d948e932c949e608e620bab2f6c7e970787a3c38434a1ba3bbed865e89b8f570f8860d5e49a5ef664ba7ed96cc5975f270509eb9795d29a962a9814f49fc89a33463d272dd0db9154f9d8d28426164843d97faba5b1c75fadf2f3618be30c4a9b13cdceaa93db2cbeef0792dca705ec17a0d8fac38dbe2db7f0f7b0f8c00dfd132e1e0a08fe808b2de191de07c6dd9a53d7d060c50534f897fbff2183212323a5192b3f0185b965dc22090000', NULL);
INSERT INTO public.releases VALUES ('game', 4, '{"number":4,"notes":"","base":null,"channel":null,"report_id":5,"forced_by":"admin","force_reason":"To keep one with a level","overrode":["checks_failed"],"warnings":[],"unjudged":[],"profile_count":6,"needs":["air_control","dash_aim","dash_speed","dash_time","ground_accel","jump_order","min_step","steering","wall_jump_lock","wall_jump_vx","wall_jump_vy"],"created_at":"2027-01-04T01:49:12.919349Z","created_by":"admin","token_id":null}', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}', '\x1f8b0800000000000403ed5a4b72e33610bd0bd62a95ad4f2ceb02d9663fe542412424620c120c084a725c3e505639c45c2caf418084247bca9e38715cc3f24668020da0d1fdfae747b635b6148eadaf27acb6e6abccf09bed4429d98459a9a568245b2f26ec6b5bd60d5b7f7964157d5cb3e2db9fd67cfbabea26ee55a34cc5d6b3096b2b453c4a307062476bd86f5a3c48cbee266c7f85ade6d3ab09db59b157ee81b7355bcfaf524a6e0ee0b45c12ad303ae7b5ac84760fe03e5df6a7e24d2d65ce9b4c681ce79a2687f3862f990067cfb8691b2754c59da2937b92a8e591bbc2ca86764889f15c29e3521cf95668dd710eb36d5bc5f18a76cfadd8854f9979304ea6fb91f8f8a6dd6e218670026579102a168b30e28380887fb7cc542dc4e8cf1dae9887e32497f737ea0e794eed17a577da59d356391759267572a4741ca6e4f2744a3a6e9c945655b838d3aa92c2d2abb71692490e61f6d25ebe9613f7d26cb77c634c0385e99ea517c3f18483bfdc250b4ff6273e9d0d2e99a99c35b899b3ad9cb003bd9e97e6fe18f64a48502dbffd40d226bb4f89972feae7365ae5326ac1c0c24a911561792e9ae2648627a4aa88d3124de28d6185fe7366a095de0c3c534f93782d2f8294712e615a29a110d52e553cbf54a8921e48eef1d46107706bb8709caec1d6d09b264ac9caadd2baf167eabf645a959bb8bd57776d0ceceb91c96a878727f6786670579593b02167a0e8ac91a5e2aaacb5ca94e3b2d5507f2888caee39a64463d466a732cc263a3e93b5e551236800251b4c7943a3202a581c2700c3da5ae4b43b1921373627336362eba4e5c1a003e35482c4db0186c8006664c2045d0de0c6f252626904a6033042f2129b063975a6837506d782f803b9031545c200aa75a2b0b5d1fea6618ed7c178c0adb250fd09c337cd81572f9e3c82922688099c4a205a2299ee4c253d4237e309682b744b6af505c85b012dfdcfa7498fe195aabe0aec6f65c46f28e0257e47dcf6328a4719717b7d81db5e40236e0f1ef91fe076d0f2019209b83df22424d8de2d19ee408ac03d47a4e0a9ef83dcb3018723745f23d621b7fd46ec4e38bd05bca5da1584d60f30d7e80e4600ff1901dc2b5d0c6f52d587819c0c4955ce0c23e84ee704c3c0eb73f84d81c25de2209a7bf82e72d9a387e822c44b34e942f4d746f6ffbd875878e422a00aa17d47388ded874921b8ef0849748fe4b036d621c91314438e31fe4f19e367c8a40d65f61f14e5cb636d2a5939e595f087837d6f1217c1beaf21fc6bb1be16ef14ea23447f6dac8f224b92e44f586fcf5d3d27a41bc8b8622a9162ff0169bdcc4fb07ffebdec6031bd5e0d7fa7059ed9627a733b9faf568bd9edcd128153cc22ba2477b19c2e96c3df6729fbdc4c6737c31f84f38e25a073698e59c5bb64156335a8e0ef5c0dbab082b132f4892a437d2d2817a5d85109cd178d50fa9a5e3dbd503622cfd09c3b068b227d8982bc33287ff5bee3e562d239c0458f4075a5d15d0407fdea8ec1b934477731ba8bb42df0ff691e8ceee23337125eef2ee03b42435969df83e897eec855f86ecd73552587e9f02da1751c5b0f0baaf2a2b5853e4c2ed10389450cdf43a622f00a6991166d9515bcf0b5d2a8fd4357f6f75620404793892771ba565b192bbad822f418fb8eb0dfb1c9bb4d7dda7840bf880b6a69b91697888d43108b3fd2515da0759eac337683169815b9ea9bb91da95fd60d9f5f8744eee0624bf122c0da98e32c9f436a6f4bcb7ff117faa1eedbaa4b76bed77ddb48b4e6e4f3edb7c595df3a6dc07d444efe31fd37d2696accf1463aeac8f5869119559dc6552fb6e36263af5ffb2bfd1b431fbce17f274e83b7bba7bf016c6e6436eb210000', NULL);
INSERT INTO public.report_rows VALUES ('game', 1, 'héroïne', 30, 8.33333333333334);
INSERT INTO public.report_rows VALUES ('game', 1, 'héroïne', 59.94, 4.166762691954521);
INSERT INTO public.report_rows VALUES ('game', 1, 'héroïne', 57.98479087452471, 4.167049999999986);
INSERT INTO public.report_rows VALUES ('game', 2, 'héroïne', 30, 8.33333333333334);
INSERT INTO public.report_rows VALUES ('game', 2, 'héroïne', 59.94, 4.166762691954521);
INSERT INTO public.report_rows VALUES ('game', 3, 'héroïne', 30, 7.692307692307696);
INSERT INTO public.report_rows VALUES ('game', 3, 'héroïne', 59.94, 3.8462501925965142);
INSERT INTO public.report_rows VALUES ('game', 4, 'héroïne', 30, 7.692307692307696);
INSERT INTO public.report_rows VALUES ('game', 4, 'héroïne', 59.94, 3.8462501925965142);
INSERT INTO public.report_rows VALUES ('game', 5, 'héroïne', 30, 7.692307692307696);
INSERT INTO public.report_rows VALUES ('game', 5, 'héroïne', 59.94, 3.8462501925965142);
INSERT INTO public.report_rows VALUES ('game', 5, 'skater', 30, 8.33333333333332);
INSERT INTO public.report_rows VALUES ('game', 5, 'skater', 59.94, 4.17491231638715);
INSERT INTO public.report_rows VALUES ('game', 5, 'winged', 30, 5.781863823821999);
INSERT INTO public.report_rows VALUES ('game', 5, 'winged', 59.94, 2.8993096876054585);
INSERT INTO public.reports VALUES ('game', 1, 'fail', '', 8.33333333333334, '2027-01-04T01:49:12.340427Z', '{"id":1,"project":"game","created_at":"2027-01-04T01:49:12.340427Z","created_by":"admin","verdict":"fail","label":"","counts":{"pass":0,"fail":1,"error":0},"worst_drift_percent":8.33333333333334,"capture_drift_percent":4.167049999999986,"engines":["love"]}', '\x1f8b0800000000000003ed59cd6ee3c8117e15428091594023f4ff8f73ca2db9e414244006030d2db524ae295220297b9c811f28a73cc4be58be6afe48a468cf6c36871ca20576ccee6677d557555f5517bf2db2ede29e2f17a7aafc396c9ac5fd629f1ec362b9d854216dc2769dd29860c27e64fc23537f61fc5ef97b2e56523125ecdfaf963ebc6069ba3d6605069f42b5cde286bb34cb3190a70f21c723bd509e8ba65edc7f5b9cd21affb265bb880409555556187a5d2e9ecbaa6ed6db2adb35eb53a836a1c0766e25af7f0abba5a7e65c85e942b5e2c632e5bb9f33d8bbd86745c0819f1679f914169fa398755616a4e38aad1884ab43d364c53e8ab73bd162c996daafbcc2f2bc2c4f8bfbe29ce7cbc5cf59d3848a96d5c090ad207c7dca1ec37a73488b4da021d60f1db10f6771a0a9b234c7a3a6a3c2b655b50a7948ebd06f1d76bbb2820e9c5ea0ed0a82ae9debd4a5730b32d5fd621b368f107c57e1111b1b12e4313b9de2e6cbc53e14a12203c5a763488b75d44bdb9577ca7ae6acd24259bc969e4e79b6499b88487b5c7d48853638e521b5db54c0ea9cc99dd9f99d17c2890727dd6627615bc71e98909bad6652886d2a7742a88de2e161276cf021fd119fe24a70c9def029c0d494395401b8173303c663fa756afc0eaa0390a9d7659163971d500fb06076cc9af5a624c3af072c9bea4c73e1299069da279cb9aef314d8b6c64deb47c2f0536ff88b293e43b474fb9491d13f7d26ff3e9ed22aab2f2856a13ee7e4f29fbe51a8edb29c0c77f8e59f55f9cbbf0a8ab72a3c65ad27e2a8c7acc0498b9fcfc713a6ce4546801df127b64d8fd1359f18560a58b74a9fb2e6657d865f4a7679de96cfd84b039e43996f814c91e60d60102b0c5567a8768adee75e676215e043f818281b38665527cd212488f9e4983ca7797e9fd0c23a499b44b204deb44c9e0fa10a7119499d9c42fa18e7c54ab0e403b02fe929c611bdf0d3efbb2db2224160dc25e52ebe5827cf5973485a886ff7c7406485d983b8ff55079545dca53362f2812223d16e150ffce9874e14c42c0b8a9bf0757d08d9fed02459ddea3c923ddb1c926356d70172344033adf6a12151c44a250f2fc9b18ce09100778b8167be758c05c344be5a2eb2a209b070431409fa3866ebec48210b970ee73c3a65936d1ed714ef1d01e5e53edb60358d2fba6069ba397aa89b70eab9eafc404f75f4c16d95eed7a0a123de3da55b3a3d0e95d596586f91ee60a175e76eddc69d4f0d7b379825e61234406e5c5388ae8f2112a78ceb9ee19f2d4176115a213b6cd778afdcd0cefd70c4b8c9088cf3a983a23a9579d4b45b43f61904dc65301bf1221c9622fd4dc9fb90c9d3fdb0530cfe0b32ad4c473242bb025113bea61433df7ac98e117135f206525db1d18f166455bfdc78adb8d7d649f0664c52e0b73da6f44a1b29b531c23826b9f39425cae79642227f53b4d7d9f19cb7dc3e91439af1ef562e3116c431a73933d2096f9d15578228753d498411d97672241e1eea323f93393e023439fe399057cfce1fa7495cbf4ea49b6c26c610f277377bbdd26b2a1457da4013e43b66389784ca652378a9575e28c52597488be2750061b20fe7462b87ff73a39c679ebfbfcdeb75b130828cf25a3496559c230d2b672cf700ffc4f41b139ac509c78567c6732f9de5f022ccf8f615af19b7da714aeccc3113437176e616f5280f31a9923810cec7b5959444a23cb313240f4d3850a1d05ec08dadb09d38c484c0c04ac8afa4e7ba97e676626cb60e1803ad8580fec67004831f809999688141cda72d774e19e5199c70c0c558ef9c10524be6a5327280653a716df528868683190fd88c06e66e80636e9c84c0b851da6a66c9644c984e0644125446ac3b545bca52c11545b8192787e9a979bdcdeaa6af27b533f0086b9cb7da2b4d9cbacb8aac3ea05242a156b59cffbaec182226c17749c249cb01186bff10f2962428c359f897f480674a199c39c5b4344c38e030a20c788950022a81bbf40f520637a828113b26fe61fd283ad58a59f88bc5b5037f98c843ef710627a610922983c5445fe3cd383c08dc8a00d26003fe3e69808875b48d067f4b3f897683b215ae033a406dccf53bac012205dbc3df209ad453d698eef37dda80872b8481231ed2d0f4c21b33331d7178a634212c25f89cfb6bde7092090faa06356a794d1ba389375903b981016962026bac1b48e376bce50c09353d074d3aa101b01b380313f01b20218cd6d2da8133a613f39c015f36201623147885db0b67dc4e749ce1140811acc1c16c961cb9e70c244248084f94062cec2f9c319998e10c65193443e8782f05570367dc8eb79ca1ac039110d573a984be7086771231249102bcf4fec219e3f137394378012ab402910a82e66f7106dd857167e9ee7e139e605724813fb473131fc0921151e0ea3da28a188af0036f2dfc1b44a2d58018cd72109b07fe30046ea3a877e8fa9f56457b1147c5b329b754f90d4520082534b167b0f8c3a5d07e7a49f2b4d8d649accdf217aaf1d932a12b4191b4b5f4efea241673d83939a1246eaf3645f8da245d1db84afeb443959eec4b54eb5fe81ef565191775fa5c2a7baaf52915c169129c5e944dd2155249bd4afe7cdeee43f2e5897da10a1fe17f97346542ed853c60ffd58230bfbacdcf4678b4dae57709f0db89be30b899f06fbcd1c7f764e29df8c68fb9be0ab357017e33d146f8cc847fe38dbe2a984ccc4738ca65d470dc22192205c94b845b67406c8269852c428d9021c2b950704af818b9d955804fc687f81e8dcf85372808f59f44f01967ec25bc4194cc6814351a41e72fe1ad10ef923209c25bb94b784fc7fbf01e8fbf5203ed5c6c0ed4e1a13c3d24f5f5787c36babb5e5a6c6955b169448da83e36e98e08e5ea661d27db669559d9f72b87a937cd150e230b8f2b8731ec5785c354ed1f2a1cb4bfbe1e48739d59e5ca53deee7fed05e17b8503ea82ee67fcb470187515df2f1cb805ab830db9a0c27b5a38200d68850a5f537a8dbefe56e1808c805c2d5166811dedb47098eef34ac9a06d7e45f2ecfa84b3ad1cea18bc9c68ba0ae9e630d7b91d98f6ffbda01fe805d109d86372517f4af37398bf4175611a7bbd7579ae286df785dfb4941fb6b9a9a9866057efed72dbf2bdda711ab0b382f5098b92d731adf6595b2d1ca9a5df858f062d0a29ad03478206470dcc0190c1a9deb0de71899cbd45620e5b6aa8c9c52b69d179f2a13c5dfcf6189a2adb8c1c377e56b83a03ebef131a0cf18080952f4924bb2476ca46569b550c9c2529b3c378b8a0d0adfb56adce46c3a993ae205b39d3ab753cc38b1ea2471d4bfcc9577aa420aab874fb72d1b125c1f7546cdff88d5aaa15156f0637146dbdb4e262bbbb59db45ba22dde872760785f2f2393638b7a1cef645ab2b193876dd69a1bf1be9b9cb4b04d445cfe64c9f3a721467ef2adbbef69b4dca246a63e41b5cbe119188a7195f9d0999418cb20809d5db49fb390116f68385239d9450654bdc85818772fb8202701f308311d00907149fafbe1c7c03051fc396be78f4ddcf35f6cd0359beef088f3ac0d365af575f085e6700bcf4f53f7789f5f2c90479446b837c8cf25570811c7c7523182d530a3747a4684a499ea827badef833cb80d1df88c27b3993bf463997493c9bfca10f00bafede459c8633694cddb568c2795a5baf22990d38edb2af2874bad6760fd15507dcdcb6c07f0b46b16d30fc2c757666206a7be9df05254da2f409494599c8b0e48fffb8384fe4c42839a52b1aa18533d041283b858eee54df816e535655d85001d9c13100788d50f79d6965a8c739fed6b4724edf7c6f322b23c4773e29f5d13be462b5d2fa3f4fc6d32844be52bf2a0ae7ec2c2c7de8a4abb89342cc870256395c02fa55e6874221224bdf3fea64b040b22babfe4af9e189251ddec905efa4833bb9863b69d1fe69d627c48d4f60ccdff5b0602d3c21cd0ab2c3ff963dda8b71fb89acada2ba0c3fcaa88b7e49fcc4f25ed5fadffd38f7fa19fffd1b216dac0e37210000', false);
INSERT INTO public.reports VALUES ('game', 2, 'fail', 'release gate', 8.33333333333334, '2027-01-04T01:49:12.436444Z', '{"id":2,"project":"game","created_at":"2027-01-04T01:49:12.436444Z","created_by":"admin","verdict":"fail","label":"release gate","counts":{"pass":0,"fail":1,"error":0},"worst_drift_percent":8.33333333333334,"capture_drift_percent":null,"engines":["love"]}', '\x1f8b08000000000000036d51416ee3300cfc4ac1b36348b692aefd8e9e36080c45a61d25b2645072b6459007ed691fd18f2d9526dd62515f0c52c3e1ccf002c7a51f71429f22b4db2d1cde7f5378ffe3110a5940dfa0c4bd949baa51cd732dd45ed672684425d71b619481ddae00db435b15305338a249d0c2a8271e0743a813f69dcebd4a54cf2b215742bd08d9aaa69555a9ea8d52eae717e8fe8da1ba9face7e619a9b737c2415bc70da7f7e8b82474a8233e8d3c9387c372537f815947fe8be263a065034814885bd7027e058aa9ebc90ea99b910c5b86f647597ffd14b3e9392d84ff03fde21cd3f9d17acc49810b6784dd4d65b4c1678ba52805eb899892f5e34dd13067702d8a7553368ae12e84f9c176b429213daabbabcf55c3108817cb92fd9883f63e7bff78bb6b7c94293824ed0dfe93bb2e60d2afdf9b300734a7d805ef38ed440bb22a3bd9d49990cd749fecf7373ca38b8f8a4fd345a7cd89432d39601d4fc8f7dfee3861dd9fadc15ce4a34cb3261b733279edf52f17e6afbd6a020000', true);
INSERT INTO public.reports VALUES ('game', 3, 'pass', 'release gate', 7.692307692307696, '2027-01-04T01:49:12.479618Z', '{"id":3,"project":"game","created_at":"2027-01-04T01:49:12.479618Z","created_by":"admin","verdict":"pass","label":"release gate","counts":{"pass":1,"fail":0,"error":0},"worst_drift_percent":7.692307692307696,"capture_drift_percent":null,"engines":["love"]}', '\x1f8b08000000000000036d52416edb3010fc4ab16745a064c90af58e9c6a18c29a5acab429522029b7459007f5d447e4635d3a565a14bd08dce5ececcc50af7059c789667229427f38c0f9fd67f0efbf1c415117a0b156bac3a6d512f549486c9f9bbd92adc29d22a9151c8f059811fa5d014bf01752097a9870e671508130d13860eed5a2ee9e44f5249a1751f58decabba6c3ab9af9ebffe053dfd60288eb371dcbc5118cd9d70c118b961f14496cb409630d2978967f2b05fefea5f3f707d95751b068a0228041ff8f456c0371f621ac660741a160a8a2d43df957b59ef44b77df74c874b5a03fd8b74abb5cce726e3284705d6df088e7799d178973d96a2142c28524ac64d77497ac9e09d285a59ca86e1d6fb6563bb9894286cd5c3d6e72aad7de0c555c93ed4199dcbe63fee1e1ab732794b019da23f72db0266fcfe7f13ea4cea1a07ef2cc79dc24aaccacc260dca6733c327fbe38e6e64e356f1db0cd1a2ba72aa25478df14afc031c8e1c318e37a32817f955e60583893999bcf6ed37aafaf9dd6b020000', true);
INSERT INTO public.reports VALUES ('game', 4, 'pass', 'release gate', 7.692307692307696, '2027-01-04T01:49:12.636302Z', '{"id":4,"project":"game","created_at":"2027-01-04T01:49:12.636302Z","created_by":"admin","verdict":"pass","label":"release gate","counts":{"pass":1,"fail":0,"error":0},"worst_drift_percent":7.692307692307696,"capture_drift_percent":null,"engines":["love"]}', '\x1f8b08000000000000036d52416edb3010fc4ab16746a0245baaf48e9e6a18c29a5cc9b42952202927459007f5d447e4635d3a565a14bd08dce5ececcc50af7059f54433b914a13f1ce0fcfe33f8f75f8e40d4024a8944ed899aafb5c68ef6a3c4b6db8f27d9765a5754c2f128c068e8770296e02fa412f430e1cce3a00261223d60ee55b26a9f64f92477df64d9efbabeac8aa66e6a597dff0b7afac150d4b371dcbc51d0e64eb8608cdcb07822cb65204b18e9cbc43379d8af77f5af1fb8be1430a261a0144021f8c0a73701cf3ec434e860c6342c14145b86be2d9aaeaa65bb7d1ba6c325ad81fe45bad55ae673937194a302eb6f04c7bbcc68bccb1e0b594816142925e3a6bba471c9e05a8a7d57743b865bef978ded6252a2b0550f5b9fabc6d1075e5c16ec439dd1b96cfee3eea1712b93b714d029fa23772f60c697ff9b506752d738786739ee14566255663669503e9b193ed91f7774231bb78adf668816d595532d386a8c57e21fe070e48851df8ca25ce45799170c26e664f2dab7df175d681c6b020000', true);
INSERT INTO public.reports VALUES ('game', 5, 'fail', 'release gate', 8.33333333333332, '2027-01-04T01:49:12.919349Z', '{"id":5,"project":"game","created_at":"2027-01-04T01:49:12.919349Z","created_by":"admin","verdict":"fail","label":"release gate","counts":{"pass":2,"fail":1,"error":0},"worst_drift_percent":8.33333333333332,"capture_drift_percent":null,"engines":["custom","love"]}', '\x1f8b08000000000000036d525b6edb3010bc4ac16f45a024fa419da35f350c61b55cda8c25522029a7459003f5ab87c8c5ba74ed3428aa1f621fb33b33ab57f1bc9a13cde47312fde120ceef3f6378ffe549546d252cb46877a03656831da586cd5e6d516f103a246d511cab834817c81445d554628f647712c6ad1a35291a9bd6a81d8e2376a0544374eb7f71fe4446545d254668c7a693b81d11b56ca935d8ec917b6db35506ad381e2be18ce8379558627826cca2172798999ec048bcd80c5072ad6c774fb27992eaab6c7aa5fba6ad75a33ba5bf7d6a1d7f702b98d9794e5e291a771b68c14d9c9860a489c3481341a22f27c61470586feebc8a0512bf375f18d0b3608a3144d1cbb74abc8498f260a2b3795828225b2afa7ddd7dfe188ab0e435d2bf8d7e9d261ee74fce53b984c035e5301756e15a7c2b74930bbe68ad652db9922867f6f246cd2e05d5c96aa36bad8e051696c7d86797cb85eed15ddec74e6b4364064d2d99dd19bc2f26fca9ddc93ec21c268ae091fef2e6c3ccf0fdff6af04c784943f013db9ee34acccacd2e0f188a98e163fabd46579ad223e21b0d6902bcb0bb353b0de9c23f4d7f38b2d560ae0ea904e53af302d1a5e24c59fbf61b23b0b232d3020000', true);
INSERT INTO public.revisions VALUES ('demo', 'symmetric', 1, 'Start the demo', '2027-01-04T01:49:10.541073Z', 'admin', '{"kind":"jump","params":{"v0":9.7,"gravity_up":22,"run_speed":6},"unit":"m","description":"One gravity, up and down: the textbook parabola.","tags":["player"],"loop":null,"targets":{},"checks":[],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('demo', 'asymmetric', 1, 'Start the demo', '2027-01-04T01:49:10.541073Z', 'admin', '{"kind":"jump","params":{"v0":11.3,"gravity_up":28,"gravity_down":56,"run_speed":7},"unit":"m","description":"Falls twice as hard as it rises, which feels snappy.","tags":["player"],"loop":null,"targets":{},"checks":[],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('demo', 'variable-height', 1, 'Start the demo', '2027-01-04T01:49:10.541073Z', 'admin', '{"kind":"jump","params":{"v0":12,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"Hold for 2.4 m, tap for a hop. At 30 fps it peaks at only 2.2 m.","tags":["player"],"loop":null,"targets":{},"checks":[{"name":"clears the 2 m wall","type":"reach","distance":2,"height":2},{"name":"crosses the 4.5 m gap","type":"reach","distance":4.5,"height":0}],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('demo', 'grenade', 1, 'Start the demo', '2027-01-04T01:49:10.541073Z', 'admin', '{"kind":"projectile","params":{"v0":14,"angle_deg":40,"gravity":9.81,"launch_height":1.6,"speed_sd":0.4,"angle_sd_deg":1.5},"unit":"m","description":"Thrown overarm, with a little spread.","tags":["weapon"],"loop":null,"targets":{},"checks":[],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('game', 'héroïne', 1, 'First', '2027-01-04T01:49:12.083191Z', 'admin', '{"kind":"jump","params":{"v0":12,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"Main ''character''\n","tags":["Player"],"loop":null,"targets":{"apex_height":2.4},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('game', 'grenade', 1, '', '2027-01-04T01:49:12.114343Z', 'admin', '{"kind":"projectile","params":{"v0":14,"angle_deg":40,"gravity":9.81},"unit":"tile","description":"","tags":[],"loop":{"engine":"box2d3","substeps":8},"targets":{},"checks":[],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, true, '[]');
INSERT INTO public.revisions VALUES ('game', 'gone', 1, '', '2027-01-04T01:49:12.125437Z', 'admin', '{"kind":"jump","params":{"v0":12,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('game', 'héroïne', 2, '', '2027-01-04T01:49:12.453346Z', 'admin', '{"kind":"jump","params":{"v0":13,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"Main ''character''\n","tags":["Player"],"loop":null,"targets":{"apex_height":2.4},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, true, '[]');
INSERT INTO public.revisions VALUES ('game', 'coins', 1, '', '2027-01-04T01:49:12.496941Z', 'admin', '{"kind":"values","params":{},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[],"values":{"Gold":5},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, true, '[]');
INSERT INTO public.revisions VALUES ('game', 'wings', 1, '', '2027-01-04T01:49:12.507155Z', 'admin', '{"kind":"jump","params":{"v0":15.6,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{"damage":3},"aliases":[],"muted":["light_fall"],"intent":null,"variant":{"base":"héroïne","params":{},"scale":{"v0":1.2},"values":{"damage":3},"checks":[],"inherit_checks":true,"muted":["light_fall"],"unit":null,"loop":null}}', NULL, '2027-01-04T01:49:12.547192Z', false, '[]');
INSERT INTO public.revisions VALUES ('game', 'skater', 1, '', '2027-01-04T01:49:12.519083Z', 'admin', '{"kind":"jump","params":{"v0":12,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8,"ground_accel":40,"steering":"proportional"},"unit":"m","description":"","tags":[],"loop":{"jump_order":"last","min_step":0.01},"targets":{},"checks":[{"name":"gap","type":"reach","distance":3,"run_up":1}],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, true, '[]');
INSERT INTO public.revisions VALUES ('game', 'ninja', 1, '', '2027-01-04T01:49:12.530628Z', 'admin', '{"kind":"jump","params":{"v0":12,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8,"air_control":false,"wall_jump_vx":8,"wall_jump_vy":9,"wall_jump_lock":0.35,"dash_speed":20,"dash_time":0.12,"dash_aim":"eight_way"},"unit":"m","description":"","tags":[],"loop":null,"targets":{"dash_gap":9},"checks":[],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, true, '[]');
INSERT INTO public.revisions VALUES ('game', 'winged', 1, '', '2027-01-04T01:49:12.507155Z', 'admin', '{"kind":"jump","params":{"v0":15.6,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{"damage":3},"aliases":[],"muted":["light_fall"],"intent":null,"variant":{"base":"héroïne","params":{},"scale":{"v0":1.2},"values":{"damage":3},"checks":[],"inherit_checks":true,"muted":["light_fall"],"unit":null,"loop":null}}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('game', 'winged', 2, 'Rename wings to winged', '2027-01-04T01:49:12.547192Z', 'admin', '{"kind":"jump","params":{"v0":15.6,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{"damage":3},"aliases":["wings"],"muted":["light_fall"],"intent":null,"variant":{"base":"héroïne","params":{},"scale":{"v0":1.2},"values":{"damage":3},"checks":[],"inherit_checks":true,"muted":["light_fall"],"unit":null,"loop":null}}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('game', 'winged', 3, 'Scale airtime by 1.1', '2027-01-04T01:49:12.585838Z', 'admin', '{"kind":"jump","params":{"v0":14.181818181818,"gravity_up":24.793388429752,"gravity_down":45.454545454545,"hold_penalty":2.5,"run_speed":7.2727272727273},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{"damage":3},"aliases":["wings"],"muted":["light_fall"],"intent":null,"variant":{"base":"héroïne","params":{},"scale":{"v0":1.0909090909091,"gravity_up":0.82644628099173,"gravity_down":0.82644628099173,"run_speed":0.90909090909091},"values":{"damage":3},"checks":[],"inherit_checks":true,"muted":["light_fall"],"unit":null,"loop":null}}', NULL, NULL, true, '[]');
INSERT INTO public.revisions VALUES ('game', 'héroïne', 3, 'Hotfix of max_fall_speed, in release 3', '2027-01-04T01:49:12.636302Z', 'admin', '{"kind":"jump","params":{"v0":13,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"max_fall_speed":18,"run_speed":8},"unit":"m","description":"Main ''character''\n","tags":["Player"],"loop":null,"targets":{"apex_height":2.4},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', 2, NULL, false, '[]');
INSERT INTO public.served_releases VALUES ('game', 1, 'live');
INSERT INTO public.served_releases VALUES ('game', 2, 'live');
INSERT INTO public.served_releases VALUES ('game', 3, 'old');
INSERT INTO public.shares VALUES ('066434b25148cc0a5577', '7f8556fbb580652ae9bd9267991442c7e68cb861ad18bb0c3c99856c9778f26a', 'game', 'héroïne', 2, '2027-01-04T01:49:13.011852Z', 'admin', '');
INSERT INTO public.tokens VALUES ('066434b24bbd729955d3', '78a7fb4dc943da4fbe2b352c17f09b4f30aefc8490761ee987a95605f5084110', 'designer', 'designer', 'game', '["beta"]', NULL, '2027-01-04T01:49:12.648553Z', 'admin');
INSERT INTO public.tokens VALUES ('066434b2515ca2a1dde7', 'b46d43856c4f05442bf069910ae6a07004aab9169a37ef2c55b657b676d26310', 'game', 'game', 'game', '["live"]', NULL, '2027-01-04T01:49:13.017279Z', 'admin');
INSERT INTO public.traces VALUES ('game', 'hop', '{"name":"hop","frames":15,"seconds":0.7000000000000001,"mean_fps":19.999999999999996,"columns":["dt","x","y","jump"],"y":"up","rounding":1.0,"sha256":"362de02400ee3abf7ac4729e871aeaa6d07dad144592d626756e2533a943544f","created_at":"2027-01-04T01:49:13.006422Z","created_by":"admin"}', '\x00000000000000009a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f00000000000000c0000000000000f0bf0000000000000000000000000000f03f000000000000004000000000000008400000000000001040000000000000144000000000000018400000000000001c4000000000000020400000000000002240000000000000244000000000000026400000000000002840000000000000000000000000000000000000000000000000000000000000224000000000000030400000000000003540000000000000384000000000000039400000000000003840000000000000354000000000000030400000000000002240000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.approval_requests
    ADD CONSTRAINT pk_approval_requests PRIMARY KEY (project, channel, release);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT pk_approvals PRIMARY KEY (project, release, token_id);
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT pk_audit PRIMARY KEY (project, id);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT pk_batches PRIMARY KEY (project, id);
ALTER TABLE ONLY public.captures
    ADD CONSTRAINT pk_captures PRIMARY KEY (project, name);
ALTER TABLE ONLY public.channels
    ADD CONSTRAINT pk_channels PRIMARY KEY (project, name);
ALTER TABLE ONLY public.judgements
    ADD CONSTRAINT pk_judgements PRIMARY KEY (project, digest);
ALTER TABLE ONLY public.level_revisions
    ADD CONSTRAINT pk_level_revisions PRIMARY KEY (project, name, revision);
ALTER TABLE ONLY public.levels
    ADD CONSTRAINT pk_levels PRIMARY KEY (project, name);
ALTER TABLE ONLY public.policies
    ADD CONSTRAINT pk_policies PRIMARY KEY (project, channel);
ALTER TABLE ONLY public.profile_aliases
    ADD CONSTRAINT pk_profile_aliases PRIMARY KEY (project, name, alias);
ALTER TABLE ONLY public.profile_tags
    ADD CONSTRAINT pk_profile_tags PRIMARY KEY (project, name, tag);
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT pk_profiles PRIMARY KEY (project, name);
ALTER TABLE ONLY public.projects
    ADD CONSTRAINT pk_projects PRIMARY KEY (name);
ALTER TABLE ONLY public.release_levels
    ADD CONSTRAINT pk_release_levels PRIMARY KEY (project, release, name);
ALTER TABLE ONLY public.release_profiles
    ADD CONSTRAINT pk_release_profiles PRIMARY KEY (project, release, name);
ALTER TABLE ONLY public.releases
    ADD CONSTRAINT pk_releases PRIMARY KEY (project, number);
ALTER TABLE ONLY public.report_rows
    ADD CONSTRAINT pk_report_rows PRIMARY KEY (project, report, profile, fps);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT pk_reports PRIMARY KEY (project, id);
ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT pk_revisions PRIMARY KEY (project, name, revision);
ALTER TABLE ONLY public.served_releases
    ADD CONSTRAINT pk_served_releases PRIMARY KEY (project, release, channel);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT pk_shares PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (id);
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT pk_traces PRIMARY KEY (project, name);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT uq_shares_secret_hash UNIQUE (secret_hash);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_secret_hash UNIQUE (secret_hash);
CREATE INDEX ix_audit_action ON public.audit USING btree (project, action, id);
CREATE INDEX ix_batches_retry_key ON public.batches USING btree (project, retry_key);
CREATE INDEX ix_profile_aliases_alias ON public.profile_aliases USING btree (project, alias);
CREATE INDEX ix_profile_tags_tag ON public.profile_tags USING btree (project, tag, name);
CREATE INDEX ix_profiles_airtime ON public.profiles USING btree (project, airtime, name) WHERE (airtime IS NOT NULL);
CREATE INDEX ix_profiles_apex_height ON public.profiles USING btree (project, apex_height, name) WHERE (apex_height IS NOT NULL);
CREATE INDEX ix_profiles_apex_time ON public.profiles USING btree (project, apex_time, name) WHERE (apex_time IS NOT NULL);
CREATE INDEX ix_profiles_base ON public.profiles USING btree (project, base);
CREATE INDEX ix_profiles_best_angle_deg ON public.profiles USING btree (project, best_angle_deg, name) WHERE (best_angle_deg IS NOT NULL);
CREATE INDEX ix_profiles_dash_distance ON public.profiles USING btree (project, dash_distance, name) WHERE (dash_distance IS NOT NULL);
CREATE INDEX ix_profiles_dash_gap ON public.profiles USING btree (project, dash_gap, name) WHERE (dash_gap IS NOT NULL);
CREATE INDEX ix_profiles_failing ON public.profiles USING btree (project, failing, name);
CREATE INDEX ix_profiles_fall_time ON public.profiles USING btree (project, fall_time, name) WHERE (fall_time IS NOT NULL);
CREATE INDEX ix_profiles_impact_angle_deg ON public.profiles USING btree (project, impact_angle_deg, name) WHERE (impact_angle_deg IS NOT NULL);
CREATE INDEX ix_profiles_judged ON public.profiles USING btree (project, judged);
CREATE INDEX ix_profiles_kind ON public.profiles USING btree (project, kind, name);
CREATE INDEX ix_profiles_landing_speed ON public.profiles USING btree (project, landing_speed, name) WHERE (landing_speed IS NOT NULL);
CREATE INDEX ix_profiles_max_height ON public.profiles USING btree (project, max_height, name) WHERE (max_height IS NOT NULL);
CREATE INDEX ix_profiles_max_range ON public.profiles USING btree (project, max_range, name) WHERE (max_range IS NOT NULL);
CREATE INDEX ix_profiles_measured ON public.profiles USING btree (project, measured);
CREATE INDEX ix_profiles_min_airtime ON public.profiles USING btree (project, min_airtime, name) WHERE (min_airtime IS NOT NULL);
CREATE INDEX ix_profiles_min_apex_height ON public.profiles USING btree (project, min_apex_height, name) WHERE (min_apex_height IS NOT NULL);
CREATE INDEX ix_profiles_range ON public.profiles USING btree (project, range, name) WHERE (range IS NOT NULL);
CREATE INDEX ix_profiles_updated_at ON public.profiles USING btree (project, updated_at, name);
CREATE INDEX ix_profiles_wall_jump_gain ON public.profiles USING btree (project, wall_jump_gain, name) WHERE (wall_jump_gain IS NOT NULL);
CREATE INDEX ix_profiles_wall_jump_height ON public.profiles USING btree (project, wall_jump_height, name) WHERE (wall_jump_height IS NOT NULL);
CREATE INDEX ix_releases_retry_key ON public.releases USING btree (project, retry_key);
CREATE INDEX ix_report_rows_fps ON public.report_rows USING btree (project, fps, report, profile, drift_percent);
CREATE INDEX ix_report_rows_profile ON public.report_rows USING btree (project, profile, report, fps, drift_percent);
CREATE INDEX ix_reports_created_at ON public.reports USING btree (project, created_at, id);
CREATE INDEX ix_reports_drift ON public.reports USING btree (project, worst_drift_percent, id);
CREATE INDEX ix_reports_gate ON public.reports USING btree (project, gate, id);
CREATE INDEX ix_reports_label ON public.reports USING btree (project, label, id);
CREATE INDEX ix_reports_verdict ON public.reports USING btree (project, verdict, id);
CREATE INDEX ix_shares_profile ON public.shares USING btree (project, name, id);
CREATE INDEX search_index ON public.profiles USING gin (search_text public.gin_trgm_ops) WITH (gin_pending_list_limit='256');
ALTER TABLE ONLY public.approval_requests
    ADD CONSTRAINT fk_approval_requests_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT fk_approvals_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT fk_batches_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.captures
    ADD CONSTRAINT fk_captures_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.channels
    ADD CONSTRAINT fk_channels_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.judgements
    ADD CONSTRAINT fk_judgements_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.level_revisions
    ADD CONSTRAINT fk_level_revisions_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.levels
    ADD CONSTRAINT fk_levels_level_revisions FOREIGN KEY (project, name, revision) REFERENCES public.level_revisions(project, name, revision);
ALTER TABLE ONLY public.policies
    ADD CONSTRAINT fk_policies_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.profile_aliases
    ADD CONSTRAINT fk_profile_aliases_profiles FOREIGN KEY (project, name) REFERENCES public.profiles(project, name) ON DELETE CASCADE;
ALTER TABLE ONLY public.profile_tags
    ADD CONSTRAINT fk_profile_tags_profiles FOREIGN KEY (project, name) REFERENCES public.profiles(project, name) ON DELETE CASCADE;
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT fk_profiles_revisions FOREIGN KEY (project, name, revision) REFERENCES public.revisions(project, name, revision);
ALTER TABLE ONLY public.release_levels
    ADD CONSTRAINT fk_release_levels_level_revisions FOREIGN KEY (project, name, revision) REFERENCES public.level_revisions(project, name, revision);
ALTER TABLE ONLY public.release_levels
    ADD CONSTRAINT fk_release_levels_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.release_profiles
    ADD CONSTRAINT fk_release_profiles_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.release_profiles
    ADD CONSTRAINT fk_release_profiles_revisions FOREIGN KEY (project, name, revision) REFERENCES public.revisions(project, name, revision);
ALTER TABLE ONLY public.releases
    ADD CONSTRAINT fk_releases_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.report_rows
    ADD CONSTRAINT fk_report_rows_reports FOREIGN KEY (project, report) REFERENCES public.reports(project, id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT fk_reports_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT fk_revisions_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.served_releases
    ADD CONSTRAINT fk_served_releases_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT fk_shares_revisions FOREIGN KEY (project, name, revision) REFERENCES public.revisions(project, name, revision);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT fk_traces_projects FOREIGN KEY (project) REFERENCES public.projects(name);
