# What live credentials look like. Test-mode keys have other prefixes, and so are not listed.
models:
  credential-format:
    - {match: "{sk,rk}_live_", rest: "[0-9A-Za-z]{24,250}", name: a live Stripe key}
    - {match: "{AKIA,ASIA}", rest: "[A-Z2-7]{16}", name: an AWS access key}
    - {match: "gh{p,o,u,s,r}_", rest: "[0-9A-Za-z]{36,250}", name: a GitHub token}
    - {match: github_pat_, rest: '\w{82}', name: a GitHub token}
    - {match: glpat-, rest: '[\w-]{20,300}', name: a GitLab token}
    - {match: "xox{a,b,p,r,s}-", rest: '(\d{8,14}-){1,3}[0-9A-Za-z]{24,64}', name: a Slack token}
    - {match: xapp-, rest: '\d-[A-Z0-9]{9,12}-\d{10,14}-[0-9a-f]{64}', name: a Slack token}
    - {match: hooks.slack.com/services/, rest: "T[A-Z0-9]{8,12}/B[A-Z0-9]{8,12}/[0-9A-Za-z]{24}", name: a Slack webhook address}
    - {match: AIza, rest: '[\w-]{35}', name: a Google API key}
    - {match: GOCSPX-, rest: '[\w-]{28}', name: a Google client secret}
    - {match: "sk-{proj,svcacct,admin}-", rest: '[\w-]{40,250}', name: an OpenAI key}
    - {match: sk-ant-, rest: '[\w-]{80,250}', name: an Anthropic key}
    - {match: sk-, rest: "[0-9A-Za-z]{48}|[0-9a-f]{32}", name: a model provider's API key}
    - {match: SG., rest: '[\w-]{22}\.[\w-]{43}', name: a SendGrid key}
    - {match: npm_, rest: "[0-9A-Za-z]{36}", name: an npm token}
    - {match: hf_, rest: "[A-Za-z]{34}", name: a Hugging Face token}
    - {match: "shp{at,ss,ca,pa}_", rest: "[0-9a-f]{32}", name: a Shopify token}
    - {match: dop_v1_, rest: "[0-9a-f]{64}", name: a DigitalOcean token}
    - {match: "sq0{atp,csp}-", rest: '[\w-]{22,43}', name: a Square token}
    - {match: rzp_live_, rest: "[0-9A-Za-z]{14}", name: a live Razorpay key}
    - {match: LTAI, rest: "[0-9A-Za-z]{12,20}", name: an Alibaba Cloud access key}
    - {match: AKID, rest: "[0-9A-Za-z]{32}", name: a Tencent Cloud access key}
  # The start of what follows the prefix in the providers' own documentation.
  documented-credential: [4eC39HqLyjWD, 16C7e42F292c, 1B4a2e778383, SyDaGmWKa4Js, z8krbsJ5yKBZ]
